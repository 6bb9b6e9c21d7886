interface Person {
  /** Each way in which their name has come. */
  names: string[];
  alias?: string;
}

/** All that could tell who somebody in a class is. */
export interface KnownNames {
  people: Person[];
  /** Ids and logins. */
  ids: Set<string>;
  /** The paths and names of files. */
  files: Set<string>;
}
