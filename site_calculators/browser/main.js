/** The entry point. Scripts carry inputs to Python and HTML back: they hold no rule and no translation. */

import { startCalculators } from "./calculators/main.js";
import { startContents } from "./contents.js";
import { startDice } from "./dice/main.js";
import { startDownloads } from "./downloads.js";
import { startHeader } from "./header.js";
import { startHouseRules } from "./house/main.js";
import { startNavigation } from "./navigation.js";
import { startOffline } from "./offline/main.js";
import { startOverlays } from "./overlays.js";
import "./pages-shown.js";
import { startDrafts } from "./place/drafts.js";
import { startPreviews } from "./previews.js";
import { startPrinting } from "./printing.js";
import { startScreen } from "./screen/main.js";
import { startSearch } from "./search/main.js";
import { startFitting } from "./tables/fitting.js";
import { startTables } from "./tables/main.js";

// Before the calculators, whose first question must already carry this device's rows.
startHouseRules();
startHeader();
// Before the search, which may then move the focus within its box.
startOverlays();
startSearch();
startCalculators();
startDrafts();
startContents();
startTables();
startFitting();
startPreviews();
startDice();
startDownloads();
startPrinting();
startScreen();
startOffline();
// Last: it puts back the reader's place, in which the others have their parts.
startNavigation();
