// The line of a student's file that says whose it is: `# Name: Ada Lovelace`.

const NAME_LINE =
  /^[\p{Zs}\t]*#+[\p{Zs}\t]*(?:your |student |full )?(?:names?|name\(s\)|authors?)[\p{Zs}\t]*[:=](.*)$/imu;
const PLACEHOLDER = /^[<[(]|(?<!\p{L})(your|name|here|todo)(?!\p{L})/iu;
const LONGEST_LINE = 250;

/** What the line says, unless it has not been filled in. */
export function nameIn(source: string): string | undefined {
  const name =
    NAME_LINE.exec(source)?.[1]
      .slice(0, LONGEST_LINE)
      .replace(/^[\s_]+|[\s_#]+$/g, '') ?? '';
  return /\p{L}/u.test(name) && !PLACEHOLDER.test(name) ? name : undefined;
}

/** A file with no such line gets one after its opening comments, which may have to stay first. */
export function withName(source: string, name: string): string {
  const line = `# Name: ${name}`;
  if (NAME_LINE.test(source)) return source.replace(NAME_LINE, () => line);
  return source.replace(/^(#.*\n)*/, (comments) => `${comments}${line}\n`);
}
