/** How long a browser has to start saving a file. */
const SAVING_TIME = 60_000;

/** Puts a file in the person's downloads. @param {string} name @param {Blob} file */
export function saveFile(name, file) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVING_TIME);
}
