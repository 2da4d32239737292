import { guessLanguage } from "../language.ts";

/** What is known of the country in which to read a national phone number. */
export interface RegionHints {
  /** The user's own choice. */
  readonly region?: string | undefined;
  /** The user's language, as an IETF tag. */
  readonly language?: string | undefined;
  /** The operator's choice. */
  readonly defaultRegion?: string | undefined;
}

/** Languages that imply one country. English, Russian, Spanish and their like do not. */
const REGION_OF_LANGUAGE: ReadonlyMap<string, string> = new Map(
  Object.entries({
    vi: "VN",
    th: "TH",
    id: "ID",
    km: "KH",
    my: "MM",
    ja: "JP",
    ko: "KR",
    tr: "TR",
    he: "IL",
    uk: "UA",
    pl: "PL",
    cs: "CZ",
    sk: "SK",
    hu: "HU",
    bg: "BG",
    it: "IT",
    fi: "FI",
    da: "DK",
    nb: "NO",
    uz: "UZ",
    kk: "KZ",
    ka: "GE",
    hy: "AM",
    hi: "IN",
    "pt-br": "BR",
  }),
);

function regionOfLanguage(tag = ""): string | undefined {
  const language = tag.toLowerCase();
  return REGION_OF_LANGUAGE.get(language) ?? REGION_OF_LANGUAGE.get(language.replace(/-.*/, ""));
}

/** The user's country, else that of the message's or the user's language, else the operator's. */
export function regionFor(text: string, hints: RegionHints): string | undefined {
  return (
    hints.region ??
    regionOfLanguage(guessLanguage(text)) ??
    regionOfLanguage(hints.language) ??
    hints.defaultRegion
  );
}

/** `regionFor`, worked out at most once: most messages have no national number to need it. */
export function lazyRegion(text: () => string, hints: RegionHints): () => string | undefined {
  let known: { region: string | undefined } | undefined;
  return () => {
    known ??= { region: regionFor(text(), hints) };
    return known.region;
  };
}
