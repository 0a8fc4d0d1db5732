export const button = (within, name) => within.getByRole('button', { name, exact: true });

/** Answers the file picker that `open` brings up. */
export async function chooseFiles(page, open, paths) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), open()]);
  await chooser.setFiles(paths);
}

export function dropFile(page, name, text) {
  return page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    { name, text },
  );
}
