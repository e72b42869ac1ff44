/** The files that Python sees. */

/** @typedef {Record<"mkdirTree" | "chdir", (path: string) => void> & { writeFile(path: string, bytes: Uint8Array, options: object): void }} Disk */

// An author's code and packages are real files here, so that they can open those that lie beside them.
export const FOLDER = "/site";
export const ENVIRONMENT = { PYTHONHOME: "/", PYTHONPATH: `/rules.zip:${FOLDER}`, PYTHONDONTWRITEBYTECODE: "1", LANG: "C.UTF-8" };
export const LIBRARY_ZIP = "/lib/python313.zip";
export const LIBRARY_FOLDER = "/lib/python3.13";

/**
 * @param {Disk} disk
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function writeFile(disk, path, bytes) {
  disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  disk.writeFile(path, bytes, { canOwn: true });
}

/**
 * @param {Disk} disk
 * @param {Uint8Array[]} archives Paravent's code, then those that are unpacked
 */
export function installRules(disk, [rules, ...others]) {
  writeFile(disk, "/rules.zip", rules);
  disk.mkdirTree(FOLDER);
  disk.chdir(FOLDER);
  for (const zip of others) unpack(disk, zip);
}

/**
 * The build's zip files are not compressed: each file follows its header, of 30 bytes, and its name.
 * @param {Disk} disk
 * @param {Uint8Array} zip
 */
export function unpack(disk, zip, folder = FOLDER) {
  const numbers = new DataView(zip.buffer, zip.byteOffset);
  for (let at = 0; numbers.getUint32(at, true) === 0x04034b50; ) {
    const start = at + 30 + numbers.getUint16(at + 26, true);
    const path = `${folder}/${new TextDecoder().decode(zip.subarray(at + 30, start))}`;
    at = start + numbers.getUint32(at + 18, true);
    writeFile(disk, path, zip.subarray(start, at));
  }
}
