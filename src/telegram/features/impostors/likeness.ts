import type { Account } from "../../../model/post.ts";
import { skeleton, toLatin } from "../../../signals/confusables.ts";
import { slipsBetween } from "../../../signals/links/spelling.ts";

/** `first_name` is one plain word in common, as many honest people have. */
export type Likeness = "lookalike" | "first_name";

/** Words that claim a role, and the small print that admins put beside their names. */
const ROLES = shapesOf(`
  admin admins administrator mod moderator support helpdesk help official team staff service owner
  founder ceo manager cm qtv cskh hotro админ администратор модератор поддержка техподдержка
`);
const SMALL_PRINT = shapesOf(
  "i will wont never not no dont do dm dms pm you first ask for funds the real",
);

/** A longer word, or one with a capital or a digit inside, is a nickname and not a first name. */
const FIRST_NAME = /^(?:\p{L}\p{Ll}{0,9}|\p{Lu}{1,10})$/u;

/** Below these lengths, one changed letter makes another person's name. */
const SHORTEST_MISSPELT = { word: 5, name: 9, username: 8 } as const;

function shapesOf(text: string): string[] {
  return (
    skeleton(text)
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

const coreOf = (shapes: readonly string[]): string[] =>
  shapes.filter((shape) => !ROLES.includes(shape) && !SMALL_PRINT.includes(shape));
const claimsRole = (shapes: readonly string[]): boolean =>
  shapes.some((shape) => ROLES.includes(shape));

/** A name's words as written, without accents, emoji or decoration. */
const spellingOf = (name: string): string[] =>
  name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether a name has the shape of another through letters that only look the same. */
function isDisguised(name: string, original: string): boolean {
  const letters = (text: string): string =>
    spellingOf(text).join("").replace(/đ/gi, "d").toLowerCase();
  if (letters(name) === letters(original)) return false;
  // Ian and Lan have one shape, and are two names.
  const respelt = toLatin(letters(name)) !== toLatin(letters(original));
  return !respelt || letters(name).length > 3;
}

function isMisspelt(own: readonly string[], theirs: readonly string[]): boolean {
  const [a, b] = [own.join(""), theirs.join("")];
  if (b.length < SHORTEST_MISSPELT.name || slipsBetween(a, b) !== 1) return false;
  // Nguyen Van An and Nguyen Van Anh differ in a word that is too short to be a slip.
  return theirs.every((word) => word.length >= SHORTEST_MISSPELT.word || own.includes(word));
}

/** Whether two names differ only in the number that each ends with: anna1990 is not anna1991. */
function areNumbered(a: string, b: string): boolean {
  const stem = (name: string): string | undefined => /^(.*\D)\d+$/.exec(name.toLowerCase())?.[1];
  return stem(a) !== undefined && stem(a) === stem(b);
}

function compareNames(name: string, adminName: string): Likeness | undefined {
  const [own, theirs] = [shapesOf(name), shapesOf(adminName)];
  // A name of nothing but emoji can only be copied whole.
  if (theirs.length === 0)
    return name.trim() !== "" && name === adminName ? "first_name" : undefined;
  const [ownCore, theirCore] = [coreOf(own), coreOf(theirs)];
  const same = own.join("") === theirs.join("");
  if (!same && (theirCore.length === 0 || ownCore.join("") !== theirCore.join(""))) {
    return isMisspelt(ownCore, theirCore) && !areNumbered(name, adminName)
      ? "lookalike"
      : undefined;
  }
  const firstNameOf = (text: string): string | undefined =>
    spellingOf(text).find((word) => skeleton(word) === theirCore[0] && FIRST_NAME.test(word));
  const shared = theirCore.length === 1 && own.length === 1 && firstNameOf(adminName);
  return shared && !isDisguised(name, shared) ? "first_name" : "lookalike";
}

function copiesUsername(text: string, adminUsername: string): boolean {
  const [own, theirs] = [shapesOf(text), shapesOf(adminUsername)];
  const [a, b] = [own.join(""), theirs.join("")];
  if (a === b || ROLES.some((role) => a === b + role || a === role + b)) return true;
  const misspelt = b.length >= SHORTEST_MISSPELT.username && slipsBetween(a, b) === 1;
  return misspelt && !areNumbered(text, adminUsername);
}

/** How far an account could be taken for an admin's. It does not compare their ids. */
export function likenessOf(account: Account, admin: Account): Likeness | undefined {
  const { name = "", username } = account;
  // A username in the name field shows in the chat just as the real one does.
  const handles = [username ?? [], name.match(/(?<=@)[\p{L}\p{N}_]+/gu) ?? []].flat();
  const { username: real } = admin;
  if (real && handles.some((handle) => copiesUsername(handle, real))) return "lookalike";
  return compareNames(name, admin.name ?? "");
}

/** Whether an account calls itself a group's staff: "Moonswap Support" in "Moonswap Community". */
export function posesAsStaff({ name = "" }: Account, groupTitle: string): boolean {
  const own = shapesOf(name);
  const core = coreOf(own).join("");
  if (!claimsRole(own) || core.length < 4) return false;
  const title = coreOf(shapesOf(groupTitle));
  return title.some((_, index) => title.slice(0, index + 1).join("") === core);
}
