// The files that the user has dropped or chosen, folders and all.

export const MOST_FILES = 2000;
export const MOST_MB = 128;

const paths = new WeakMap();

export const pathOf = (file) => paths.get(file) ?? (file.webkitRelativePath || file.name);

// Call it within the event: a browser takes the entries back afterwards. It stops past the limit.
export async function filesOf(transfer) {
  const waiting = [...transfer.items].map((item) => item.webkitGetAsEntry?.()).filter(Boolean);
  if (!waiting.some(({ isDirectory }) => isDirectory)) return [...transfer.files];
  const files = [];
  while (waiting.length && files.length <= MOST_FILES) {
    const entry = waiting.pop();
    if (entry.name.startsWith(".")) continue;
    if (entry.isFile) {
      files.push(await new Promise((...ends) => entry.file(...ends)));
      paths.set(files.at(-1), entry.fullPath.slice(1));
      continue;
    }
    // A folder's entries come a hundred at a time.
    const reader = entry.createReader();
    for (let some; (some = await new Promise((...ends) => reader.readEntries(...ends))).length; ) waiting.push(...some);
  }
  return files;
}

export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(";base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
