// Finds entries by their words, whatever their case, accents or endings.
const { stems: stemList, terms } = JSON.parse(document.getElementById("ui-words").textContent);
const stems = new Map(Object.entries(stemList));
const WORD = /\d+(?:\.\d+)+[a-z]?|[\p{L}\p{N}\p{M}]+/gu;
const LONGEST_ENDING = 4;
const SHORT_NAME = 4;

function fold(text) {
  const plain = text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
  return plain.replaceAll("ß", "ss").replaceAll("œ", "oe").replaceAll("æ", "ae");
}

const wordsOf = (text) => fold(text).match(WORD) ?? [];

function matches(typed, word) {
  if (/^[\d.]+$/.test(typed)) return word === typed || word.startsWith(typed + ".");  // 702.6 is not 702.60
  if (word.startsWith(typed) || (typed.length > 4 && word.includes(typed))) return true;
  const stem = stems.get(word) ?? word;
  if (stem.length < 3) return false;
  const ending = typed.length - stem.length;
  return stems.get(typed) === stem || (typed.startsWith(stem) && ending <= Math.min(LONGEST_ENDING, stem.length - 1));
}

// Each typed word with the spellings that it may stand for: "wuerfel" is also "würfel".
function queryOf(text) {
  return [...new Set(wordsOf(text))].map((typed) => [typed, typed.replace(/([aou])e/g, "$1")]);
}

const fits = (spellings, word) => spellings.some((typed) => matches(typed, word));

function* textNodes(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (walker.currentNode.data.trim() && !walker.currentNode.parentElement.closest(".quiet")) yield walker.currentNode;
  }
}

// From each word to the entries that hold it, and in which languages. "" is text that every reader sees.
let index;
function buildIndex(entries) {
  index = new Map();
  const add = (entry, lang, text) => {
    for (const word of wordsOf(text)) {
      if (!index.has(word)) index.set(word, []);
      index.get(word).push([entry, lang]);
    }
  };
  for (const entry of entries) {
    for (const node of [...textNodes(entry), ...textNodes(entry.closest("section").querySelector("h2"))]) {
      add(entry, node.parentElement.closest(".t, blockquote, .names > span")?.lang ?? "", node.data);
    }
    for (const term of terms.filter((term) => term.entries.includes(entry.id))) {
      for (const [, name] of term.names) add(entry, "slang", name);
    }
    if (entry.matches(".passage")) add(entry, "", entry.querySelector(".place:not(:has(.t))")?.textContent ?? "");
  }
}

function holding(accepts, counts) {
  const entries = new Set();
  for (const [word, places] of index) {
    if (accepts(word)) for (const [entry, lang] of places) if (counts(lang)) entries.add(entry);
  }
  return entries;
}

// A short name is no prefix: "AP" is not in "apply".
const isNamed = (name, word) => (Math.min(name.length, word.length) > SHORT_NAME ? matches(name, word) : name === word);

// The terms that the query calls by one of their names: the typed words, and all the term's names in that language.
function* termsIn(query, counts) {
  for (const term of terms) {
    term.words ??= term.names.map(([lang, name]) => [lang, wordsOf(name)]);
    for (const [lang, name] of term.words.filter(([lang]) => counts(lang))) {
      const typed = name.map((word) => query.find((spellings) => spellings.some((each) => isNamed(each, word))));
      if (typed.every(Boolean)) yield { typed, names: term.words.filter(([other]) => other === lang).map(([, words]) => words) };
    }
  }
}

// The entries that hold most of the typed words. A term is held under any of its names.
function best(query, counts) {
  const holders = new Map(query.map((spellings) => [spellings, holding((word) => fits(spellings, word), counts)]));
  const byWord = new Map();
  const holdersOf = (part) => byWord.get(part) ?? byWord.set(part, holding((word) => isNamed(part, word), counts)).get(part);
  for (const { typed, names } of termsIn(query, counts)) {
    for (const [first, ...others] of names) {
      for (const entry of holdersOf(first)) {
        if (others.every((part) => holdersOf(part).has(entry))) for (const spellings of typed) holders.get(spellings).add(entry);
      }
    }
  }
  const hits = new Map();
  for (const entries of holders.values()) for (const entry of entries) hits.set(entry, (hits.get(entry) ?? 0) + 1);
  const most = [...hits.values()].reduce((a, b) => Math.max(a, b), 0);
  return { found: new Set([...hits.keys()].filter((entry) => hits.get(entry) === most)), most };
}

// The reader's language first, so that the English "die" does not bring up every German sentence.
function search(entries, query, lang) {
  if (!index) buildIndex(entries);
  const own = best(query, (written) => written === lang || written === "");
  const any = own.most === query.length ? own : best(query, () => true);
  const { found, most } = any.most > own.most ? any : own;
  return { found, whole: most === query.length };
}

function highlight(entries, query) {
  if (!CSS.highlights) return;
  const synonyms = [...termsIn(query, () => true)].flatMap(({ names }) => names.filter((name) => name.length === 1).flat());
  const marks = new Highlight();
  for (const node of entries.flatMap((entry) => [...textNodes(entry)])) {
    for (const word of node.data.matchAll(WORD)) {
      const folded = fold(word[0]);
      if (query.some((spellings) => fits(spellings, folded)) || synonyms.some((name) => isNamed(name, folded))) {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        marks.add(range);
      }
    }
  }
  CSS.highlights.set("found", marks);
}
