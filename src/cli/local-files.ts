import { readFile, stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import type { FileLoader } from "../check/request.ts";
import type { Attachment } from "../model/content.ts";

const MEGABYTE = 1024 * 1024;

/** A file on this machine as an attachment, or nothing if it is not a file. Its id is its path. */
export async function localAttachment(path: string): Promise<Attachment | undefined> {
  const facts = await stat(path).catch(() => undefined);
  if (!facts?.isFile()) return undefined;
  return { kind: "document", fileId: resolve(path), name: basename(path), size: facts.size };
}

export const loadLocalFile: FileLoader = async ({ fileId, size = 0 }, { maxBytes }) => {
  if (size > maxBytes) {
    return { ok: false, why: "file_too_large", params: { limit: Math.floor(maxBytes / MEGABYTE) } };
  }
  try {
    return { ok: true, value: await readFile(fileId) };
  } catch {
    return { ok: false, why: "download_failed" };
  }
};
