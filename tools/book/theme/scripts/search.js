// mdBook's index knows only English words: it drops 货车运输 and cannot tell P1967 from P1970.
// This indexes the same sections again in the browser, when the reader first opens the search.
// It runs twice, harmlessly: head.hbs loads it early, and book.toml lists it to have it copied.
"use strict";

// Listening on the way down puts this ahead of mdBook's own handler, which loads the index.
document.addEventListener(
  "load",
  (event) => {
    if (!(event.target instanceof Element) || event.target.id !== "mdbook-search-index") {
      return;
    }

    // A token is a Chinese character, a number or a word, so "POJ2411" is the same as "POJ 2411".
    const token = /\p{Script=Han}|\p{N}+|(?:(?!\p{Script=Han})\p{L})+/gu;
    elasticlunr.tokenizer = (text) => text.toLowerCase().match(token) ?? [];

    elasticlunr.Index.load = (stored) => {
      const index = elasticlunr();
      index.pipeline.remove(elasticlunr.trimmer);
      stored.fields.forEach((field) => index.addField(field));
      Object.values(stored.documentStore.docs).forEach((section) => index.addDoc(section));
      return index;
    };

    // mdBook centres an excerpt on the words whose stems match. Let it see past an opening bracket.
    const stem = elasticlunr.stemmer;
    elasticlunr.stemmer = (word) => stem(word.replace(/^\p{P}+(?=[^\p{P}])/u, ""));
  },
  { capture: true },
);
