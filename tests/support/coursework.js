export async function share(lab, page) {
  if (!(await lab.dialog.isVisible())) await lab.press("Share");
  await lab.element.getByRole("radio", { name: page }).check();
}

const headings = { scorm: "In a course system", paper: "On paper", marking: "Mark a class" };

/** Goes to the part of Teach that does one of an instructor's jobs, and returns it. */
export async function teach(lab, job) {
  await lab.go("Teach");
  const has = lab.page.getByRole("heading", { name: headings[job] });
  return lab.element.locator(".coursework section").filter({ has });
}

export async function answer(lab, { point, w, b }) {
  const picker = lab.element.getByRole("combobox", { name: "A misclassified point" });
  await picker.selectOption(String(point));
  await lab.element.getByRole("textbox", { name: "New w" }).fill(w.join(", "));
  await lab.type("New b", String(b));
}
