/** Taps that came before the page's script. */

/**
 * Whether the reader has already tried to send a form. Some older browsers cannot tell.
 * @param {Element} form
 */
export function wasSent(form) {
  return CSS.supports("selector(:user-valid)") && Boolean(form.querySelector("[data-sending-mark]:user-valid"));
}
