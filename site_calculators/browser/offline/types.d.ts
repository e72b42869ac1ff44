/** How far a release is saved, as its worker reports it. `download` and `full` are failures. */
export interface Report {
  state: "starting" | "saving" | "ready" | "text" | "download" | "full" | "unsupported" | "offered" | "accepted";
  /** In bytes, as is `total`. */
  saved?: number;
  total?: number;
  isAccepted?: boolean;
}
