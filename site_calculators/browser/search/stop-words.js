/** The French and English words that say nothing of what a page is about. */

export const STOP_WORDS = new Set(
  `a about after against am an and any are as at be been before by can could did do does doing for from get gets go
  goes happen happens has have how i if in into is it its long many me much must my need of off on or our per s
  should so some t than that the their them then there they this through thru to too us use using versus vs was we
  what whats when where which who why will with work works would you your
  au aux avec c ca ce ces cet cette combien comment contre d dans de des doit du elle elles en est et etre faire
  fait faut fonctionne il ils j je l la le les leur leurs lui m ma marche mes mon n ne nous ont ou par pas peut
  peux pour pourquoi qu quand que quel quelle quelles quels qui quoi sa se ses si son sont sur ta te tous tout
  toute toutes tu un une vous y`.split(/\s+/),
);

// Headings ask these too, so they are worth finding, though a hit may do without them.
export const QUESTION_WORDS = new Set(["who", "when", "qui", "quand"]);
