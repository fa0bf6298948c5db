import { count, plural, translated } from "../base/language.js";

/** A column in a message: by its name, or else by its place, counted from 1. */
export interface ColumnRef {
  index: number;
  name: string;
}

export type Foreign = "image" | "pdf" | "xls" | "archive" | "document" | "page" | "binary";

export type Reason = "id" | "text" | "sparse" | "empty" | "unchosen";

type Limit = { limit: number };
type AtLine = { line: number };
type Text = { text: string };
type InColumn = { column: ColumnRef };
type Columns = { columns: readonly ColumnRef[] };
type Classes = { classes: readonly string[] };
type Lines = AtLine & { lines: number };
type BadCell = AtLine & InColumn & Text;
type Mismatch = { found: number; expected: number };
type Sheets = { sheet: string; sheets: readonly string[] };
type Pair = { negative: string; positive: string };

const longestList = 8;

function list(items: readonly string[], separator = ", "): string {
  const shown = items.length > longestList ? [...items.slice(0, longestList), "…"] : items;
  return shown.join(separator);
}

const quote = (text: string): string => `“${text}”`;
const words = (texts: readonly string[]): string => list(texts.map(quote));
const wordsZh = (texts: readonly string[]): string => list(texts.map(quote), "、");
const col = ({ index, name }: ColumnRef): string => `column ${name ? quote(name) : index + 1}`;
const colZh = ({ index, name }: ColumnRef): string =>
  name ? `${quote(name)}列` : `第 ${index + 1} 列`;
const cols = (columns: readonly ColumnRef[]): string => list(columns.map(col));
const colsZh = (columns: readonly ColumnRef[]): string => list(columns.map(colZh), "、");
const from = ({ lines, line }: Lines): string =>
  `(${lines > 1 ? "the first is " : ""}line ${line})`;
const fromZh = ({ lines, line }: Lines): string => `（${lines > 1 ? "最早在" : ""}第 ${line} 行）`;

const foreign = translated<Record<Foreign, string>>(
  {
    image: "This is an image, not a table. Type the numbers in, or use the data file.",
    pdf: "This is a PDF. Copy the table from it and paste it here.",
    xls: "This is an old Office file (.xls, .doc) or one with a password. Save it as a plain .xlsx or CSV.",
    archive: "This is a compressed archive. Unpack it and choose the data file inside.",
    document: "This is a document in a format that cannot be read. Save the table as .xlsx or CSV.",
    page: "This is a web page or XML, not the data. Download the raw file, or copy the table and paste it.",
    binary:
      "This is a binary file, or text in an unexpected encoding. Save the table as CSV in UTF-8.",
  },
  {
    image: "这是图片，不是表格。请手动输入数字，或改用数据文件。",
    pdf: "这是 PDF。请复制其中的表格并粘贴到这里。",
    xls: "这是旧版 Office 文件（.xls、.doc）或带密码的文件。请另存为普通的 .xlsx 或 CSV。",
    archive: "这是压缩包。请先解压，再选择其中的数据文件。",
    document: "无法读取这种格式的文档。请把表格另存为 .xlsx 或 CSV。",
    page: "这是网页或 XML，不是数据本身。请下载原始文件，或复制表格后粘贴。",
    binary: "这是二进制文件，或编码不明的文本。请把表格另存为 UTF-8 编码的 CSV。",
  },
);

const reasons = translated<Record<Reason, string>>(
  {
    id: "an id or row number",
    text: "text",
    sparse: "mostly missing",
    empty: "empty",
    unchosen: "not chosen",
  },
  { id: "编号或行号", text: "文本", sparse: "大部分缺失", empty: "空列", unchosen: "未选用" },
);

export const readingErrors = translated(
  {
    "not-bytes": () => "The data must be a Uint8Array, an ArrayBuffer or a string.",
    "unknown-read-option": (d: { name: string; known: readonly string[] }) =>
      `There is no option ${quote(d.name)}. The options are ${d.known.join(", ")}.`,
    "bad-read-option": (d: { name: string }) =>
      `The value given for ${quote(d.name)} cannot be used.`,
    "file-too-large": (d: Limit) => `The file is larger than the limit of ${d.limit / 1e6} MB.`,
    "workbook-too-large": (d: Limit) =>
      `Unpacked, the file is larger than the limit of ${d.limit / 1e6} MB. Save only the data that you need, as CSV.`,
    "too-many-points": (d: Limit) =>
      `The file has more than the limit of ${count(d.limit)} points.`,
    "too-many-features": (d: Limit) =>
      `The file has more than the limit of ${count(d.limit)} features.`,
    "too-many-values": (d: Limit) =>
      `The table has more than the limit of ${count(d.limit)} values (points × features, zeros included).`,
    "line-too-long": (d: AtLine & Limit) =>
      `Line ${d.line} is longer than the limit of ${count(d.limit)} characters.`,
    "nested-too-deep": (d: AtLine & Limit) =>
      `Line ${d.line} has brackets nested deeper than the limit of ${d.limit}.`,
    "too-many-items": (d: AtLine & Limit) =>
      `Text with brackets may hold ${count(d.limit)} values at most. Save the data as CSV or .npy.`,
    "empty-file": () => "The file is empty: it has no rows of data.",
    "not-a-table": (d: { kind: Foreign }) => foreign.en[d.kind],
    "bad-encoding": (d: AtLine & { encoding: string }) =>
      `Line ${d.line} is not valid ${d.encoding} text. Choose another encoding, or save the file as UTF-8.`,
    "ambiguous-encoding": (d: { words: readonly string[] }) =>
      `The encoding is in doubt, and it decides the order of ${words(d.words)}. Choose the encoding: gb18030 (GBK) if these should be Chinese, or windows-1252 if they look right.`,
    "ambiguous-header": (d: AtLine & Text) =>
      `Line ${d.line}, ${quote(d.text)}, could be a point, or the numbers that pandas gives to columns. Choose whether the first row of both files is a header.`,
    "bad-workbook": () =>
      "The workbook or archive is damaged or incomplete. Download or save it again.",
    "unknown-sheet": (d: Sheets) =>
      `There is no sheet ${quote(d.sheet)}. The sheets are ${words(d.sheets)}.`,
    "bad-arff": () => "This ARFF file lacks its @attribute lines or its @data line.",
    "bad-sparse-arff": (d: AtLine & Text) =>
      `Line ${d.line}: ${quote(d.text)} does not fit sparse ARFF, which has an attribute's number and its value, each attribute once, in braces.`,
    "bad-npy": () =>
      "This NumPy file is damaged, or holds something other than plain numbers. Save a dense array, after .astype(float).",
    incomplete: (d: AtLine) =>
      `The data is incomplete: line ${d.line} shows that values were left out in printing. Print it in full, as .tolist() does, or save it to a file.`,
    wrapped: () => "This table was too wide to print, and is broken into blocks. Save it as CSV.",
    computed: (d: AtLine) =>
      `Line ${d.line} computes its values, and no code is run here. Print the result, and paste that.`,
    "unclosed-bracket": (d: AtLine) =>
      `Line ${d.line} opens a bracket that is never closed. Copy the data to its end.`,
    "no-arrays": () =>
      "This text has brackets, but no list of points. Write them as in [[3, 3, 1], [1, 1, -1]], or one on each line.",
    "ambiguous-arrays": (d: { names: readonly string[] }) =>
      `${words(d.names)} could each be a point or a feature. Write the points as the rows of one array, X = [[…], […]].`,
    "unlabelled-point": (d: AtLine) =>
      `Line ${d.line} has a point whose label is not clear. Put a label after each point, as in (3, 3) +.`,
    "unbracketed-point": (d: AtLine) =>
      `After line ${d.line} there are numbers outside brackets. Write every point the same way.`,
    "too-many-files": () => "Choose one file, or two: the points and their labels.",
    "labels-shape": (d: { columns: number }) =>
      `The labels must be a single column or line, but these have ${plural(d.columns, "column")}.`,
    "label-count": (d: { labels: number; points: number }) =>
      `The data has ${plural(d.points, "point")} but ${plural(d.labels, "label")}. Each point needs one.`,
    "label-order": (d: AtLine & Text) =>
      `Line ${d.line} has the id ${quote(d.text)}, but its label has another. Sort both files by id.`,
    "bad-libsvm": (d: AtLine & Text) =>
      `Line ${d.line}: ${quote(d.text)} does not fit LIBSVM, which is a label and then index:number pairs, each index once.`,
    "bad-quotes": (d: AtLine) =>
      `Line ${d.line} has a quotation mark that is not closed at the end of its field.`,
    "ragged-row": (d: AtLine & Mismatch) =>
      `Line ${d.line} has ${plural(d.found, "field")} where ${count(d.expected)} were expected. Look for a missing value, or a separator inside a number or a name.`,
    "no-numbers": () =>
      "The file has no rows of numbers. Write one point on each line, as in 3,3,1.",
    "one-column": () =>
      "The file has only one column. A row needs features and a label, separated by commas, semicolons, tabs or spaces.",
    "no-label-column": () =>
      "No column holds two classes, or a few that repeat. Choose the label column, or add the labels.",
    "ambiguous-label": (d: Columns) =>
      `The label could be any of these: ${cols(d.columns)}. Choose the label column.`,
    "not-classes": (d: InColumn) =>
      `There are too many different values in ${col(d.column)} for them to be classes. Choose another label column.`,
    "empty-label": (d: InColumn) =>
      `There are no labels in ${col(d.column)}. Fill it in, or choose another label column.`,
    "one-class": (d: InColumn & Text) =>
      `Every label in ${col(d.column)} is ${quote(d.text)}. Choose whether that is the positive or the negative class, or choose another label column.`,
    "stray-class": (d: AtLine & Text & Classes) =>
      `Line ${d.line}: the label ${quote(d.text)} may be a slip, since the classes are ${words(d.classes)}. Correct it, or choose the two classes.`,
    "unknown-class": (d: Text & Classes) =>
      `No row has the label ${quote(d.text)}. The classes are ${words(d.classes)}.`,
    "too-many-classes": (d: InColumn & Limit) =>
      `There are more than the limit of ${d.limit} classes in ${col(d.column)}. Choose two of them.`,
    "all-or-sides": () => "Either keep all the classes, or choose a positive and a negative one.",
    "too-many-words": (d: InColumn) =>
      `There are too many different words in ${col(d.column)} to make a feature of each. Leave it out.`,
    "test-word": (d: BadCell) =>
      `Line ${d.line}, ${col(d.column)}: the training file never has the value ${quote(d.text)}.`,
    "same-class": () => "The positive and the negative class must differ.",
    "unknown-column": (d: Text & { names: readonly string[]; columns: number }) =>
      `There is no column ${quote(d.text)}. Give a number from 0 to ${d.columns - 1}${d.names.length > 0 ? `, or one of ${words(d.names)}` : ""}.`,
    "repeated-name": (d: Text) =>
      `Several columns are named ${quote(d.text)}. Give the column's number, or rename it.`,
    "column-twice": (d: InColumn) => `The label and the features use ${col(d.column)} twice.`,
    "no-features": () =>
      "Apart from the label and any id, no column holds numbers or words that repeat, so there are no features.",
    "no-points": () =>
      "No row has both a label of the chosen classes and a value for every feature.",
    "not-a-number": (d: BadCell) =>
      `Line ${d.line}, ${col(d.column)}: ${quote(d.text)} is not a plain number. Correct it, or leave the column out.`,
    "ambiguous-number": (d: BadCell) =>
      `Line ${d.line}, ${col(d.column)}: ${quote(d.text)} could have a decimal mark or a thousands separator. Choose the decimal mark.`,
    "number-out-of-range": (d: BadCell) =>
      `Line ${d.line}, ${col(d.column)}: a number must be 0, or between 1e−60 and 1e60 in magnitude.`,
    "test-columns": (d: Mismatch) =>
      `The test file has ${plural(d.found, "column")}, but the training file has ${count(d.expected)}.`,
    "test-class": (d: AtLine & Text & Classes) =>
      `Line ${d.line}: the training file has no class ${quote(d.text)}. Its classes are ${words(d.classes)}.`,
  },
  {
    "not-bytes": () => "数据必须是 Uint8Array、ArrayBuffer 或字符串。",
    "unknown-read-option": (d) => `没有选项${quote(d.name)}。可用的选项有 ${d.known.join("、")}。`,
    "bad-read-option": (d) => `${quote(d.name)}的取值无法使用。`,
    "file-too-large": (d) => `文件超过了 ${d.limit / 1e6} MB 的上限。`,
    "workbook-too-large": (d) =>
      `文件解压后超过了 ${d.limit / 1e6} MB 的上限。请只把需要的数据另存为 CSV。`,
    "too-many-points": (d) => `文件超过了 ${count(d.limit)} 个点的上限。`,
    "too-many-features": (d) => `文件超过了 ${count(d.limit)} 个特征的上限。`,
    "too-many-values": (d) => `表格超过了 ${count(d.limit)} 个数值的上限（点数 × 特征数，含零）。`,
    "line-too-long": (d) => `第 ${d.line} 行超过了 ${count(d.limit)} 个字符的上限。`,
    "nested-too-deep": (d) => `第 ${d.line} 行的括号嵌套超过了 ${d.limit} 层的上限。`,
    "too-many-items": (d) =>
      `带括号的文本最多只能含 ${count(d.limit)} 个值。请把数据另存为 CSV 或 .npy。`,
    "empty-file": () => "文件是空的，没有任何数据行。",
    "not-a-table": (d) => foreign.zh[d.kind],
    "bad-encoding": (d) =>
      `第 ${d.line} 行不是有效的 ${d.encoding} 文本。请选择其他编码，或另存为 UTF-8。`,
    "ambiguous-encoding": (d) =>
      `无法确定文件的编码，而它会影响${wordsZh(d.words)}的先后顺序。请选择编码：如果这些本该是中文，选 gb18030（GBK）；如果显示无误，选 windows-1252。`,
    "ambiguous-header": (d) =>
      `第 ${d.line} 行的${quote(d.text)}可能是一个点，也可能是 pandas 给各列的编号。请选择两个文件的首行是不是表头。`,
    "bad-workbook": () => "工作簿或压缩包已损坏或不完整。请重新下载或保存。",
    "unknown-sheet": (d) => `没有工作表${quote(d.sheet)}。现有的工作表是${wordsZh(d.sheets)}。`,
    "bad-arff": () => "这个 ARFF 文件缺少 @attribute 行或 @data 行。",
    "bad-sparse-arff": (d) =>
      `第 ${d.line} 行：${quote(d.text)}不符合稀疏 ARFF 格式。应在花括号中写“属性序号 取值”，每个属性只出现一次。`,
    "bad-npy": () =>
      "这个 NumPy 文件已损坏，或存的不是普通数值。请转成稠密数组并调用 .astype(float)，再重新保存。",
    incomplete: (d) =>
      `数据不完整：从第 ${d.line} 行可以看出，打印时省略了一部分。请完整打印（如用 .tolist()），或保存为文件。`,
    wrapped: () => "这个表格太宽，打印时被拆成了几段。请保存为 CSV 后再导入。",
    computed: (d) =>
      `第 ${d.line} 行的值要经过计算才能得到，而这里不运行代码。请把结果打印出来再粘贴。`,
    "unclosed-bracket": (d) => `第 ${d.line} 行的括号没有闭合。请把数据复制完整。`,
    "no-arrays": () =>
      "文本中有括号，但找不到点的列表。请写成 [[3, 3, 1], [1, 1, -1]]，或每行写一个点。",
    "ambiguous-arrays": (d) =>
      `${wordsZh(d.names)}既可能各是一个点，也可能各是一个特征。请每点一行，写成一个数组：X = [[…], […]]。`,
    "unlabelled-point": (d) =>
      `第 ${d.line} 行有一个点的标记不明确。请在每个点后面写上标记，如 (3, 3) +。`,
    "unbracketed-point": (d) => `第 ${d.line} 行之后有不在括号里的数。请把所有点写成同一种形式。`,
    "too-many-files": () => "请选择一个文件；如果点和标记分开存放，最多选两个。",
    "labels-shape": (d) => `标记只能写成一列或一行，而这里有 ${count(d.columns)} 列。`,
    "label-count": (d) =>
      `数据有 ${count(d.points)} 个点，却有 ${count(d.labels)} 个标记。点和标记必须一一对应。`,
    "label-order": (d) =>
      `第 ${d.line} 行的编号是${quote(d.text)}，与对应标记的编号不同。请把两个文件都按编号排序。`,
    "bad-libsvm": (d) =>
      `第 ${d.line} 行：${quote(d.text)}不符合 LIBSVM 格式。应先写标记，再写“序号:数值”，每个序号只出现一次。`,
    "bad-quotes": (d) => `第 ${d.line} 行的引号没有在字段末尾闭合。`,
    "ragged-row": (d) =>
      `第 ${d.line} 行有 ${count(d.found)} 个字段，应为 ${count(d.expected)} 个。请检查是否漏了值，或数字、名称中含有分隔符。`,
    "no-numbers": () => "文件中没有数字行。请每行写一个点，如 3,3,1。",
    "one-column": () => "文件只有一列。每行需要特征和标记，用逗号、分号、制表符或空格分隔。",
    "no-label-column": () =>
      "没有哪一列像标记（两个或少数几个重复出现的类别）。请选择标记列，或另行添加标记。",
    "ambiguous-label": (d) => `${colsZh(d.columns)}都可能是标记。请选择标记列。`,
    "not-classes": (d) => `${colZh(d.column)}的不同取值太多，不能作为类别。请另选标记列。`,
    "empty-label": (d) => `${colZh(d.column)}中没有任何标记。请填写，或另选标记列。`,
    "one-class": (d) =>
      `${colZh(d.column)}的标记全是${quote(d.text)}。请指定它是正类还是负类，或另选标记列。`,
    "stray-class": (d) =>
      `第 ${d.line} 行：标记${quote(d.text)}可能是笔误，现有类别为${wordsZh(d.classes)}。请改正，或指定两个类别。`,
    "unknown-class": (d) => `没有哪一行的标记是${quote(d.text)}。现有类别为${wordsZh(d.classes)}。`,
    "too-many-classes": (d) =>
      `${colZh(d.column)}的类别超过了 ${d.limit} 个的上限。请从中选择两个。`,
    "all-or-sides": () => "保留全部类别时，不能再指定正类或负类。",
    "too-many-words": (d) =>
      `${colZh(d.column)}的不同取值太多，无法各作一个特征。请不要选用这一列。`,
    "test-word": (d) =>
      `第 ${d.line} 行，${colZh(d.column)}：训练文件中没有${quote(d.text)}这个取值。`,
    "same-class": () => "正类和负类不能相同。",
    "unknown-column": (d) =>
      `没有${quote(d.text)}这一列。请给出 0 到 ${d.columns - 1} 的列号${d.names.length > 0 ? `，或${wordsZh(d.names)}之一` : ""}。`,
    "repeated-name": (d) => `有多列都叫${quote(d.text)}。请给出列号，或修改列名。`,
    "column-twice": (d) => `标记和特征重复使用了${colZh(d.column)}。`,
    "no-features": () => "除标记和编号外，没有哪一列是数值或重复出现的词，因此没有特征。",
    "no-points": () => "没有哪一行既属于所选类别，又具备全部特征值。",
    "not-a-number": (d) =>
      `第 ${d.line} 行，${colZh(d.column)}：${quote(d.text)}不是纯数字。请改正，或不使用这一列。`,
    "ambiguous-number": (d) =>
      `第 ${d.line} 行，${colZh(d.column)}：${quote(d.text)}中的符号可能是小数点，也可能是千位分隔符。请选择小数点符号。`,
    "number-out-of-range": (d) =>
      `第 ${d.line} 行，${colZh(d.column)}：数值必须为 0，或绝对值在 1e−60 到 1e60 之间。`,
    "test-columns": (d) =>
      `测试文件有 ${count(d.found)} 列，而训练文件有 ${count(d.expected)} 列。`,
    "test-class": (d) =>
      `第 ${d.line} 行：训练文件中没有类别${quote(d.text)}，其类别为${wordsZh(d.classes)}。`,
  },
);

export const inLabels = translated(
  (message: string) => `In the labels: ${message}`,
  (message) => `标记中有问题：${message}`,
);

export const readingNotes = translated(
  {
    sheet: (d: Sheets) => `Read the sheet ${quote(d.sheet)}, of ${words(d.sheets)}.`,
    arrays: (d: Sheets) => `Read the arrays ${quote(d.sheet)}, of ${words(d.sheets)}.`,
    encoding: (d: { encoding: string }) =>
      `Guessed that the encoding is ${d.encoding}. If names look garbled, choose another: gb18030 for Chinese, windows-1252 for Western languages.`,
    "numbered-header": () =>
      "Took a first row of numbers as a header: pandas numbers the columns that have no name.",
    changed: (d: AtLine & Text) =>
      `Line ${d.line} changes ${quote(d.text)}, but no code is run here: its values are as first written.`,
    weights: (d: Lines) => `Ignored the weight of ${plural(d.lines, "row")} ${from(d)}.`,
    words: (d: Columns) =>
      `Turned words into 0 and 1 in ${cols(d.columns)}. A feature named “colour=red” is 1 where the colour is red.`,
    titles: (d: Lines) => `Skipped ${plural(d.lines, "line")} above the data ${from(d)}.`,
    comments: (d: Lines) => `Skipped ${plural(d.lines, "comment line")} ${from(d)}.`,
    "empty-rows": (d: Lines) => `Skipped ${plural(d.lines, "empty row")} ${from(d)}.`,
    "repeated-header": (d: Lines) =>
      `Skipped ${plural(d.lines, "repeat")} of the header ${from(d)}.`,
    footer: (d: AtLine & Text) => `Skipped line ${d.line}, a total or a footer: ${quote(d.text)}.`,
    "no-label": (d: Lines) => `Left out ${plural(d.lines, "row")} with no label ${from(d)}.`,
    gaps: (d: Lines) => `Left out ${plural(d.lines, "row")} with a missing value ${from(d)}.`,
    "columns-left-out": (d: Columns & { reason: Reason }) =>
      `Left out ${plural(d.columns.length, "column")} (${reasons.en[d.reason]}): ${cols(d.columns)}.`,
    "label-guessed": (d: InColumn & { other?: ColumnRef }) =>
      `Took ${col(d.column)} as the label; ${d.other ? `${col(d.other)} could be one too` : "only its values suggest that it is one"}.`,
    "classes-left-out": (d: Pair & { rows: number; others: readonly string[] }) =>
      `Of ${d.others.length + 2} classes, ${quote(d.negative)} is −1 and ${quote(d.positive)} is +1. Left out ${plural(d.rows, "row")} of ${words(d.others)}.`,
    "against-rest": (d: Pair) =>
      `One class against the rest: ${quote(d.negative)} is −1 and ${quote(d.positive)} is +1.`,
    "single-class": (d: { positive: boolean }) =>
      `Every point is in the same class, ${d.positive ? "+1" : "−1"}.`,
    thousands: (d: Columns) => `Read separators as grouping thousands in ${cols(d.columns)}.`,
    ones: (d: Columns) =>
      `Every value is 1 in ${cols(d.columns)}. If that stands for the bias, leave it out or turn the bias off.`,
    counter: (d: Columns) =>
      `Kept ${cols(d.columns)}, whose whole numbers never repeat. If it only numbers the rows, leave it out.`,
  },
  {
    sheet: (d) => `读取了${wordsZh(d.sheets)}中的工作表${quote(d.sheet)}。`,
    arrays: (d) => `读取了${wordsZh(d.sheets)}中的数组${quote(d.sheet)}。`,
    encoding: (d) =>
      `编码 ${d.encoding} 是推测的。如果名称显示为乱码，请换一种：中文选 gb18030，西欧文字选 windows-1252。`,
    "numbered-header": () => "已把首行的数字当作表头：pandas 会给没有名称的列编号。",
    changed: (d) => `第 ${d.line} 行修改了${quote(d.text)}，但这里不运行代码，读取的是它最初的值。`,
    weights: (d) => `忽略了 ${count(d.lines)} 行的样本权重${fromZh(d)}。`,
    words: (d) =>
      `已把${colsZh(d.columns)}中的文字转换为 0 和 1。例如特征“颜色=红”在颜色为红时取 1。`,
    titles: (d) => `跳过了数据上方的 ${count(d.lines)} 行${fromZh(d)}。`,
    comments: (d) => `跳过了 ${count(d.lines)} 行注释${fromZh(d)}。`,
    "empty-rows": (d) => `跳过了 ${count(d.lines)} 个空行${fromZh(d)}。`,
    "repeated-header": (d) => `跳过了 ${count(d.lines)} 行重复的表头${fromZh(d)}。`,
    footer: (d) => `跳过了第 ${d.line} 行的合计或脚注：${quote(d.text)}。`,
    "no-label": (d) => `略去了没有标记的 ${count(d.lines)} 行${fromZh(d)}。`,
    gaps: (d) => `略去了有缺失值的 ${count(d.lines)} 行${fromZh(d)}。`,
    "columns-left-out": (d) =>
      `略去了 ${count(d.columns.length)} 列（${reasons.zh[d.reason]}）：${colsZh(d.columns)}。`,
    "label-guessed": (d) =>
      `已把${colZh(d.column)}作为标记；${d.other ? `${colZh(d.other)}也可能是标记` : "这只是根据取值推测的"}。`,
    "classes-left-out": (d) =>
      `${d.others.length + 2} 个类别中，${quote(d.negative)}为 −1，${quote(d.positive)}为 +1。略去了${wordsZh(d.others)}的 ${count(d.rows)} 行。`,
    "against-rest": (d) => `一类对其余：${quote(d.negative)}为 −1，${quote(d.positive)}为 +1。`,
    "single-class": (d) => `所有点都属于同一类：${d.positive ? "+1" : "−1"}。`,
    thousands: (d) => `${colsZh(d.columns)}中的分隔符按千位分隔符读取。`,
    ones: (d) => `${colsZh(d.columns)}的值全是 1。如果它代表偏置，请不使用它，或关闭偏置。`,
    counter: (d) => `保留了${colsZh(d.columns)}，其中的整数互不重复。如果它只是编号，请不要选用。`,
  },
);
