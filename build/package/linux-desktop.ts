// What a Linux desktop is told about the app.
import { desktopName, productName } from '../../package.json';
import { FILE_TYPES, mimeTypeOf } from './file-types';

/** Electron names its windows after `desktopName`, and by StartupWMClass a dock finds their icon. */
export const desktopEntry = (): string => `[Desktop Entry]
Type=Application
Name=${productName}
Comment=Play the Lights On lab, write and check its Python, present and grade
Exec=lights-on %f
Icon=lights-on
Terminal=false
Categories=Education;ComputerScience;
Keywords=puzzle;python;lab;classroom;
MimeType=${FILE_TYPES.map((type) => `${mimeTypeOf(type)};`).join('')}
StartupWMClass=${desktopName.replace(/\.desktop$/, '')}
`;

export function mimeTypes(): string {
  const types = FILE_TYPES.map(
    (type) => `  <mime-type type="${mimeTypeOf(type)}">
    <comment>${type.name}</comment>
    <icon name="lights-on"/>
    <glob pattern="*.${type.extension}"/>
  </mime-type>
`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
${types.join('')}</mime-info>
`;
}
