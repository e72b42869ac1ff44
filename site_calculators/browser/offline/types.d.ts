/** `download` and `full` are failures. `unchosen` is a language that the reader does not save. */
export type State = "starting" | "saving" | "ready" | "text" | "download" | "full" | "unchosen" | "unsupported" | "offered" | "accepted";

/** How far a release is saved, as its worker reports it. */
export interface Report {
  state: State;
  /** In bytes, as is `total`. */
  saved?: number;
  total?: number;
  isAccepted?: boolean;
  /** By language, the number of attachments that are too heavy to be saved. */
  leftOut?: Record<string, number>;
  /** Only on a site of three or more. */
  languages?: LanguageReport[];
}

export interface LanguageReport {
  code: string;
  /** In that language. */
  name: string;
  /** Of its own files. */
  bytes: number;
  state: State;
}
