export async function share(lab, page) {
  if (!(await lab.element.getByRole("dialog").isVisible())) await lab.press("Share");
  await lab.element.getByRole("radio", { name: page }).check();
}

export async function answer(lab, { point, w, b }) {
  const picker = lab.element.getByRole("combobox", { name: "A misclassified point" });
  await picker.selectOption(String(point));
  await lab.element.getByRole("textbox", { name: "New w" }).fill(w.join(", "));
  await lab.type("New b", String(b));
}
