// The part of elasticlunr, mdBook's search library, that search.js touches.

interface SearchIndex {
  pipeline: { remove(step: (token: string) => string): void };
  addField(name: string): void;
  addDoc(section: object): void;
}

interface StoredSearchIndex {
  fields: string[];
  documentStore: { docs: Record<string, object> };
}

declare const elasticlunr: {
  (): SearchIndex;
  Index: { load(stored: StoredSearchIndex): SearchIndex };
  tokenizer(text: string): string[];
  trimmer(token: string): string;
  stemmer(token: string): string;
};
