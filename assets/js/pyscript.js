// PyScript itself. Importing it runs the page's <script type="py">.
import { hooks } from "@pyscript/core/src/core.js";

// This hook is for workers, which the page has none of, and PyScript would compile it with `Function`,
// which the Content-Security-Policy forbids.
hooks.worker.onBeforeRunAsync.clear();
