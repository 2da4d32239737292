import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { join, type Text } from "./text.ts";

const FOLDER = new URL("../../locales/", import.meta.url);
export const DEFAULT_LANGUAGE = "en";

/** Marks where a formatted value goes. From the private-use area, so no translation holds it. */
const SLOT = "\ue000";

export type Variables = Readonly<Record<string, string | number>>;

export interface Translator {
  /** A plain string, for buttons and toasts. Values must be trusted. Pass ids as strings. */
  (key: string, variables?: Variables): string;
  /** A message. Pass whatever a stranger wrote as `quoted(...)`. */
  rich(key: string, variables?: Readonly<Record<string, string | number | Text>>): Text;
  has(key: string): boolean;
  readonly language: string;
}

export interface Locales {
  readonly languages: readonly string[];
  /** Takes a Telegram language code such as `vi` or `en-GB`; an unknown one gets English. */
  translator(code: string | undefined): Translator;
}

function createTranslator(language: string, files: readonly string[]): Translator {
  // Isolation marks would land inside commands and make them untappable.
  const bundle = new FluentBundle(language, { useIsolating: false });
  for (const file of files) {
    bundle.addResource(new FluentResource(readFileSync(new URL(file, FOLDER), "utf8")));
  }

  const format = (key: string, variables?: Variables): string => {
    const pattern = bundle.getMessage(key)?.value;
    if (!pattern) throw new Error(`locales/${language} has no "${key}"`);
    return bundle.formatPattern(pattern, variables);
  };

  const rich: Translator["rich"] = (key, variables = {}) => {
    const slotted = Object.entries(variables).map(([name, value]) => [
      name,
      typeof value === "object" ? `${SLOT}${name}${SLOT}` : value,
    ]);
    const parts = format(key, Object.fromEntries(slotted)).split(SLOT);
    return join(
      parts.map((part, index) => {
        const value = index % 2 === 1 ? variables[part] : undefined;
        return typeof value === "object" ? value : part;
      }),
    );
  };

  return Object.assign(format, { rich, language, has: (key: string) => bundle.hasMessage(key) });
}

/** Finds `locales/<language>.ftl` and `locales/<language>.<topic>.ftl`, and reads them on first use. */
export function loadLocales(): Locales {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(".ftl"));
  const languageOf = (file: string): string => file.slice(0, file.indexOf("."));
  const languages = [...new Set(files.map(languageOf))];
  const translators = new Map<string, Translator>();

  return {
    languages,
    translator(code) {
      const wanted = code?.toLowerCase().split("-")[0];
      const language = languages.find((known) => known === wanted) ?? DEFAULT_LANGUAGE;
      let translator = translators.get(language);
      if (!translator) {
        const own = files.filter((file) => languageOf(file) === language);
        translator = createTranslator(language, own);
        translators.set(language, translator);
      }
      return translator;
    },
  };
}
