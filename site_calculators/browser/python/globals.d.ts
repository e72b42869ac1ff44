interface Window {
  /** Started by inline/early.js, until client.js takes it. */
  paraventWorker?: Worker;
}
