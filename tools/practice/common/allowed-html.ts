/** What survives sanitising: `CONST.ALLOWED_HTML_TAGS` and `ALLOWED_HTML_ATTRIBUTES`, less frames and most widgets. */

function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

export const ALLOWED_TAGS = words(`
  header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote summary details span
  code pre a label abbr cite mark q ruby rp rt small time var kbd samp dfn sub sup strong em b i u s del ins ol ul li
  dl dd dt menu table thead tbody tfoot tr th td col colgroup form input select option button datalist fieldset legend
  meter optgroup progress textarea output figure figcaption caption img picture enriched-content secret-block
  prose-mirror`);

export const ALLOWED_ATTRIBUTES: Record<string, string[]> = {
  "*": words(`class data-* id title style draggable aria-* tabindex dir hidden inert role is lang popover
    autocapitalize autocorrect autofocus contenteditable spellcheck translate`),
  a: words("href name target rel"),
  blockquote: words("cite"),
  button: words("disabled name type value"),
  col: words("span"),
  colgroup: words("span"),
  details: words("open"),
  "enriched-content": words("enricher"),
  fieldset: words("disabled"),
  form: words("name"),
  img: words("height src width usemap sizes srcset alt"),
  input: words(
    "checked disabled name value placeholder type alt height list max min readonly size src step width required",
  ),
  label: words("for"),
  li: words("value"),
  meter: words("value min max low high optimum"),
  ol: words("reversed start type"),
  optgroup: words("disabled label"),
  option: words("disabled selected label value"),
  output: words("for form name"),
  progress: words("max value"),
  "prose-mirror": words("disabled name value placeholder readonly required toggled open"),
  select: words("name disabled multiple size required"),
  table: words("border"),
  td: words("colspan headers rowspan"),
  textarea: words("rows cols disabled name readonly wrap required"),
  th: words("abbr colspan headers rowspan scope sorted"),
  time: words("datetime"),
};

export const ALLOWED_SCHEMES = ["http", "https", "data", "mailto"];
