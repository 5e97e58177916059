// Sentences in the reader's language. Each is a whole one, and a literal in single quotes, which the server and
// `make messages` find by the names of these functions. In it, %s is the next argument and %% a per cent sign.

/** @type {{forms: string, sentences: Record<string, string[]>}} */
const translation = JSON.parse(document.getElementById('translation')?.textContent || '{"sentences": {}}');

export const readerLanguage = document.documentElement.lang;

/** @type {(sentence: string) => (string | undefined)[]} */
const translatedForms = sentence => translation.sentences[sentence] || [];

/**
 * The server lists the forms of 0 to 199. Plural rules repeat by the hundred, and a fraction counts as 2.
 * @type {(count: number) => number}
 */
function pluralForm(count) {
    const size = Number.isInteger(count) ? Math.abs(count) : 2;
    return Number(translation.forms?.[size < 100 ? size : 100 + size % 100]);
}

/**
 * A translation may reorder the arguments, as in %2$s.
 * @type {<Value>(sentence: string, values: Value[]) => (string | Value)[]}
 */
function withValues(sentence, values) {
    let next = 0;
    return sentence.split(/(%%|%(?:\d+\$)?s)/).map((part, place) => {
        if (place % 2 === 0) return part;
        return part === '%%' ? '%' : values[part === '%s' ? next++ : parseInt(part.slice(1)) - 1];
    });
}

/** @type {(sentence: string, ...values: (string | number)[]) => string} */
export const say = (sentence, ...values) => withValues(translatedForms(sentence)[0] ?? sentence, values).join('');

/**
 * For a sentence with elements in it.
 * @type {(sentence: string, ...values: Child[]) => Child[]}
 */
export const sayWith = (sentence, ...values) => withValues(translatedForms(sentence)[0] ?? sentence, values);

/**
 * For words that have another translation elsewhere.
 * @type {(meaning: string, sentence: string, ...values: (string | number)[]) => string}
 */
export const sayAs = (meaning, sentence, ...values) =>
    withValues(translatedForms(`${meaning}\x04${sentence}`)[0] ?? sentence, values).join('');

/** @type {(key: string, one: string, many: string, count: number, values: (string | number)[]) => string} */
const countedForm = (key, one, many, count, values) =>
    withValues(translatedForms(key)[pluralForm(count)] ?? (count === 1 ? one : many), values).join('');

/**
 * The form that fits `count`, which is not itself an argument. Both take the same arguments.
 * @type {(one: string, many: string, count: number, ...values: (string | number)[]) => string}
 */
export const sayCounted = (one, many, count, ...values) => countedForm(one, one, many, count, values);

/** @type {(meaning: string, one: string, many: string, count: number, ...values: (string | number)[]) => string} */
export const sayCountedAs = (meaning, one, many, count, ...values) =>
    countedForm(`${meaning}\x04${one}`, one, many, count, values);

/**
 * "A, B and C".
 * @type {(words: string[]) => string}
 */
export const inWords = words =>
    (words.length > 1 ? say('%s and %s', words.slice(0, -1).join(', '), words[words.length - 1]) : words.join());
