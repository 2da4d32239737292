const ENGLISH = `a about account after afternoon again ago ah all alone already also always am an
and any anything anyway are around as ask at available away babe baby back bad be because bed been
before best better birthday bit both boy bro busy but buy by bye call called calls came can care
class com come coming contact cool could da day days dear details did dinner do doing done dont dot
down dr dude else email end enjoy enough etc even evening ever everyone everything family feel fine
first for free friday friend friends from fun get girl give go god going gone good got great guys
had haha happy has have he hear heart hello help her here hey hi him his hmm home hope hour hours
house how i if immediately in info information is it its job just know last late later leave let
life like link little live login lol long look lor lot love lunch made mail make man many may me
meet message min mind mine mins minutes miss monday money month more morning mr mrs ms msg much my
name need never new next nice night no not nothing now number of off offer office oh ok okay on once
one online only or order other our out over pa pay people person phone place please pls pm problem
ready really reply right said same saturday say school see send sent service she sir sleep so some
something soon sorry st started still stop sunday sure take talk tell text than thank thanks that
the their them then there these they thing things think this time to today together told tomorrow
tonight tonite too true try txt u up ur us use very visit wait waiting want was way we website week
weekend well were what when where which who why will with work working world would wrong ya yeah
year years yes yesterday yet you your yours yup`;

/** As they are typed without accents. */
const VIETNAMESE = `anh ban biet cao cap chi cho chu chuc co con cua cuoc dang day de den di dich
dong dung duoc em gia gio goi gui han hang hay hoi hom khac khach khoan khong la lai lam lh luong
mai minh moi nam nao nay ngay nha nhan nhat nhe nhieu nhung noi nua oi phi phut qua quy roi sau so
tai thang the thoi thuong tien tiet tin toi tp trong truoc tu va vao ve viec voi vu vui xong`;

const COMMON_WORDS: ReadonlySet<string> = new Set(`${ENGLISH} ${VIETNAMESE}`.split(/\s+/));

/** Whether a word is far likelier to end a sentence than to name a site or a mailbox. */
export function isCommonWord(word: string): boolean {
  return COMMON_WORDS.has(word.toLowerCase());
}
