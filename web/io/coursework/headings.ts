// What a heading says of its column, in a class list or in a form's export. It only ever proposes.

/** The likeliest first: the number on the sheet, a student number, a login, a name, an email. */
const identities = [
  /\bseed\b|(?:problem|exercise|sheet) (?:number|no\b|#)|种子|题号|(?:题目|习题)编号/,
  /student.?(?:id|number|no\b)|id.?number|^sis.(?:user.)?id$|matric|roll (?:number|no\b)|学号|學號/,
  /^(?:user )?id$|user.?name|login|账号|用户名/,
  /(?:^|your |full |student(?:'s)? )name\b|姓名|^students?$|^学生$/,
  /e-?mail|邮箱|邮件/,
];

const halfOfName = /^(?:(?:first|last|given|family) name|surname|姓氏?|名字?)$/;

/** Canvas and Microsoft Forms, which these headings give away, have an "id" of their own. */
const hasOwnId = /^(?:sis.(?:user.)?id|start time|开始时间)$/;

/** Without the question's number, which 问卷星 and Canvas put first. */
export function plainHeading(heading: string): string {
  return heading
    .normalize("NFKC")
    .toLowerCase()
    .trim()
    .replace(/^\d+\s*[、.):]\s*(?=\D)/, "");
}

/** Whether a row has a cell such as "Student number", and so is no student's own. */
export function namesStudents(row: readonly string[]): boolean {
  return row
    .map(plainHeading)
    .filter((cell) => !/[\d@]/.test(cell))
    .some((cell) => [...identities, halfOfName].some((pattern) => pattern.test(cell)));
}

/** Which of some columns likeliest says who a student is: one, the two halves of a name, or none. */
export function identifyingColumns(head: readonly string[], among: readonly number[]): number[] {
  const headings = head.map(plainHeading);
  const isOwnId = (heading: string): boolean =>
    heading === "id" && headings.some((other) => hasOwnId.test(other));
  const headed = (pattern: RegExp): number[] =>
    among.filter((column) => {
      const heading = headings[column] ?? "";
      return pattern.test(heading) && !isOwnId(heading);
    });
  const [likeliest] = identities.flatMap(headed);
  return likeliest === undefined ? headed(halfOfName) : [likeliest];
}
