/** Letters that Vietnamese shares with no other widely written language. */
const VIETNAMESE_LETTER = /[ơưĩũ\u1ea0-\u1ef9]/i;
/** Words that other languages do not have, as text messages spell them: often without accents. */
const VIETNAMESE_WORD =
  /^(?:khong|không|duoc|nhan|nhanh|khoan|chuyen|ngay|ngày|tien|nguoi|nhung|truy|khach|khách|vui|lien|thuong|dang|đang|đã|đi|cua|vao|vào|thong|thông|dich|nhap|quy|quý|hoac|giup|giúp|minh|mình|nhe|nhé|goi|tro|stk|sdt|sđt|zalo|trieu|ngan|ngân|này|có|tôi|anh|cho)$/;
/** Letters of Ukrainian, Belarusian, Serbian, Macedonian and Kazakh that Russian lacks. */
const OTHER_CYRILLIC = /[іїєґўђјљњћџѓќѕәғқңөұүһ]/;
const SAMPLE_LENGTH = 2000;

/** The language of a text, when it is plainly Vietnamese or Russian. */
export function guessLanguage(text: string): "vi" | "ru" | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH).normalize().toLowerCase();
  const prose = sample.split(/\s+/).filter((token) => !/[/@]|\w\.\w/.test(token));
  const words = prose.join(" ").match(/\p{L}+/gu) ?? [];
  const count = (pattern: RegExp): number => words.filter((word) => pattern.test(word)).length;

  const russian = count(/^[а-яё]{2,}$/);
  if (russian >= words.length * 0.4 && russian > count(OTHER_CYRILLIC) * 20) return "ru";
  // One Vietnamese name does not make an English sentence Vietnamese.
  const accented = count(VIETNAMESE_LETTER);
  const vietnamese = accented + count(VIETNAMESE_WORD);
  const enough = vietnamese >= 2 || (accented === 1 && words.length <= 4);
  return enough && vietnamese >= words.length * (vietnamese > 3 ? 0.1 : 0.2) ? "vi" : undefined;
}
