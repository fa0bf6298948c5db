import { strToU8, zipSync } from "fflate";
import { markupText } from "../markup.js";

/** The longest title that every course system must keep. */
const longestTitle = 200;

/** A SCORM 1.2 manifest with one item, which launches index.html. */
export function manifest(title: string): string {
  const name = markupText([...title].slice(0, longestTitle).join(""));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="perceptron-lab" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${name}</title>
      <item identifier="work" identifierref="page" isvisible="true">
        <title>${name}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
      <file href="LICENSES.txt"/>
    </resource>
  </resources>
</manifest>
`;
}

/** The zip that a course system imports. `page` is a whole page that carries the lab. */
export function scormPackage(
  title: string,
  page: string,
  licences: string,
): Uint8Array<ArrayBuffer> {
  const files = {
    "imsmanifest.xml": strToU8(manifest(title)),
    "index.html": strToU8(page),
    "LICENSES.txt": strToU8(licences),
  };
  return zipSync(files) as Uint8Array<ArrayBuffer>;
}
