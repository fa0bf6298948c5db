export async function share(lab, page) {
  if (!(await lab.dialog.isVisible())) await lab.press("Share");
  await lab.element.getByRole("radio", { name: page }).check();
}

/** Goes to a step of Teach, and returns all that it shows. */
export async function teach(lab, step) {
  await lab.go("Teach", step);
  return lab.element.locator(".coursework").first();
}

export async function answer(lab, { point, w, b }) {
  const picker = lab.element.getByRole("combobox", { name: "A misclassified point" });
  await picker.selectOption(String(point));
  await lab.element.getByRole("textbox", { name: "New w" }).fill(w.join(", "));
  await lab.type("New b", String(b));
}
