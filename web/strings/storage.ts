import { errorsFrom } from "../base/errors.js";
import { translated } from "../base/language.js";

/** Why the browser could not keep the reader's work. */
export const storageError = errorsFrom(
  translated(
    {
      "storage-full": () => "The browser’s storage is full.",
      "storage-off": () => "The browser’s storage is switched off.",
      "storage-newer": () =>
        "A newer version of this page has taken over the browser’s storage. Your stored work is there.",
      "storage-blocked": () =>
        "The browser’s storage does not answer, as when another tab is holding it. Close this page’s other tabs, and reload to get your stored work back.",
      "storage-failed": () => "The browser’s storage reported an error.",
    },
    {
      "storage-full": () => "浏览器的存储空间已满。",
      "storage-off": () => "浏览器的存储已被禁用。",
      "storage-newer": () => "浏览器的存储已由本页面的新版本接管，先前保存的内容可在新版本中打开。",
      "storage-blocked": () =>
        "浏览器的存储没有响应，可能正被另一个标签页占用。请关闭本页面的其他标签页，再重新加载，即可取回先前保存的内容。",
      "storage-failed": () => "浏览器的存储出错。",
    },
  ),
);
