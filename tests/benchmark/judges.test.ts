import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '../../src/benchmark/runtime/judges.ts';
import { needShared } from '../support/tools.ts';
import { load, question, quiz } from './folders.ts';

const verdictOn = (type, task, reply) => judge(type, { id: 'q', prompt: '?', ...task }, reply).verdict;
const passes = (type, task, reply) => verdictOn(type, task, reply) === 'right';
const numberIn = (reply) => judge('number', { groundTruth: 0, prompt: '?' }, reply).evidence.read;
const choiceIn = (answer) => judge('choice', { groundTruth: 'A', choices: PLANETS }, `Answer: ${answer}`).evidence.read;
const tex = String.raw;
const PLANETS = ['Mercury', 'Venus', 'Earth', 'Mars'];

test.each([
  ['New York', 'new  york.', true],
  ['New York', '"New York"', true],
  ['New York', 'Answer: Boston\nOn second thought:\nFinal answer: New York\nConfidence: 90%', true],
  ['New York', '**Answer:** New York', true],
  ['New York', '**Answer: New York**', true],
  ['New York', 'Answer: **New York**.', true],
  ['New York', 'Answer:\r\nNew York\r\n', true],
  ['New York', 'Answer: $\\boxed{\\text{New York}}$.', true],
  ['x^2', 'Answer: \\( x^2 \\)', true],
  ['$5', '5', false],
  ['New York', 'New York or Boston', false],
  ['New York', '', false],
  [['NYC', 'New York'], 'ｎｙｃ', true],
  ['C++', 'C', false],
  ['-1', '1', false],
  ['1.5', '15', false],
  [false, 'False', true],
  [0, '0', true],
])('exact: %j against %j is %s', (groundTruth, reply, pass) => {
  expect(passes('exact', { groundTruth }, reply)).toBe(pass);
});

test.each([
  [1260.5, 0, '€1,260.50', true],
  ['1,000', 0, 'First 3, then 4.\nAnswer: 1e3 m²', true],
  [-5, 0, '−$5', true],
  [-5, 0, '5', false],
  [1, 0.1, '1.1', true],
  [1, 0.1, '1.1001', false],
  [200, '1%', '202', true],
  [-200, '1%', '-202.1', false],
  [5, 0, '5 or 6', false],
  [15, 0, '1,5', false],
  [125, 0, '0,125', false],
  [0, 0, '', false],
  [0, 0, 'none', false],
  [1e15, 0, '1000000000000001', false],
])('number: %j within %j against %j is %s', (groundTruth, tolerance, reply, pass) => {
  expect(passes('number', { groundTruth, tolerance }, reply)).toBe(pass);
});

test.each([
  ['B', 'Answer: (b)', true],
  ['B', 'B. Paris', true],
  ['B', 'paris', true],
  ['B', 'Answer: \\boxed{B}', true],
  ['B', 'B (Paris)', true],
  ['B', 'B - Paris', true],
  ['B', 'B (or C)', false],
  ['Paris', 'B', true],
  ['A', 'A guess would be B', false],
  ['B', 'B or C', false],
  ['B', 'B, C', false],
  ['C', 'A. Lincoln', true],
  ['A', 'A. Lincoln', false],
])('choice: %j against %j is %s', (groundTruth, reply, pass) => {
  expect(passes('choice', { groundTruth, choices: ['Rome', 'Paris', 'A. Lincoln'] }, reply)).toBe(pass);
});

test.each([
  ['^\\d{4}$', 'Answer: 2028', true],
  ['^\\d{4}$', '20288', false],
  ['paris', 'Paris', false],
  ['(?i)paris', 'It is Paris', true],
])('pattern: %j against %j is %s', (groundTruth, reply, pass) => {
  expect(passes('pattern', { groundTruth }, reply)).toBe(pass);
});

test.each([
  ['{"day": "2028-02-29"}', true],
  ['Here:\n```json\n{\n  "day": "2028-02-29"\n}\n```', true],
  ['Let me see.\nAnswer: {\n  "day": "2028-02-29"\n}', true],
  ['Here is the JSON:\n{\n  "day": "2028-02-29"\n}', true],
  ['{"day": "tomorrow"}', false],
  ['{}', false],
  ['{day}', false],
])('json_schema: %j is %s', (reply, pass) => {
  const schema = { type: 'object', properties: { day: { type: 'string', format: 'date' } }, required: ['day'] };
  expect(passes('json_schema', { groundTruth: schema }, reply)).toBe(pass);
  const draft7 = JSON.stringify({ $schema: 'http://json-schema.org/draft-07/schema#', ...schema });
  expect(passes('json_schema', { groundTruth: draft7 }, reply)).toBe(pass);
});

test.each([
  '<think>9 and 9 give 18.</think>Answer: 18',
  '<think>\nAnswer: 17\nNo, one more.\n</think>\n18',
  'Answer: 17\nWait.\n</think>\n\n18',
  '<thinking>17?</thinking>18<reflection>Answer: 19</reflection>',
  '[THINK]Answer: 17[/THINK]Answer: 18',
  '<|channel|>analysis<|message|>Answer: 17<|end|><|start|>assistant<|channel|>final<|message|>18<|return|>',
  'I add 9 and 9. <answer>\n18\n</answer>',
  '9 + 9\n\n### Final Answer\n\n18',
  '9 + 9\n\n**Final Answer**\n$$\n\\boxed{18}\n$$',
  '9 + 9\nAnswer:\n\\[\n\\boxed{18}\n\\]\nThat took 2 steps.',
  '9 + 9\nAnswer:\n```\n18\n```',
  '9 + 9\n- **Answer**: 18',
  '9 + 9\n✅ **Answer: 18** eggs',
  '9 + 9\n> _Answer:_ 18',
  '9 and 9 are added. Answer: 18',
  'Explanation: 9 twice\nExact Answer: 18\nConfidence: 90%',
  'Answer: 17\nThat was wrong. The final answer is $\\boxed{18}$. I hope it is correct.',
  'So in 2 days she earns $\\boxed{18}$ dollars.',
  '9 + 9, so the answer is **18**.',
  '9 + 9\n\n**18**',
  '9 + 9\n#### 18',
  '9 + 9 = <<9+9=18>>18 eggs\nA: 18',
  'Answer: 18. That is 9 twice.',
  'Answer: 9 + 9 = 18',
  'Answer: 18 (9 + 9)',
  'Answer: 18, because 9 is doubled',
  '9 + 9\n答案：18。',
  '9 + 9\n####$18.',
  '9 + 9 = 18. #### **18**',
  '9 + 9\nA: 18 eggs',
  '9 + 9\nAnswer:\n- 18',
  '9 + 9\n**Step 3: Final Answer**\n18',
  '9 + 9 <final_answer>18</final_answer>',
  'Answer: 18</s>',
  'Answer: **18',
  'Answer: 18<br>',
  'Answer: <18>',
  'Answer: -> 18',
  'Answer: 18\n\nThe final answer is rounded.',
  'Answer: 17\nNo, the final answer is about 18.',
  'Of 20, \\boxed{18} like tea or coffee.',
  '**Answer:**\nThere are 3 cases.\n\\[\\boxed{18}\\]',
  '## Answer\n\nWe add 9 and 9.\n\n$$\\boxed{18}$$',
  '## Answer\n\nThere are 3 cases here.\nSo the answer is 18.',
  '## Answer\n\nShe has 18 eggs left.\n\nAsk if you need more.',
  'Answer: 17\n\nCorrected answer: 18',
  'Answer: 17\n\n**Revised Answer:** 18',
  'Answer: 17\nWait, I miscounted. The answer is 18.',
  '\\boxed{17}\n\nActually, it should be 18.',
  'Answer: 17\nOne was left out, so \\boxed{18}',
  'Answer: 18\nWait, let me check: 9 + 9. Yes.',
  'Answer: 18\nActually, the answer is rounded.',
  'Wait, it should be 17.\nAnswer: 18',
  'Answer: ~~17~~ 18',
  '9 + 9 is\n\\boxed{\n18\n}',
  'Answer: 18\nThe final answer is therefore consistent with step 2.',
  'The answer is 18. \nA common wrong answer is 17.',
  '9 + 9 is <|begin_of_box|>18<|end_of_box|>.',
  '18\n\n**Explanation:** 9 + 9',
  '9 + 9, so it is \\boxed{18}!',
  'FINAL ANSWER: 18',
  'Answer: 18\n\nActually, if she had 20 the answer is 19.',
  'Answer: 18\n\n(If you count Sunday, it is \\boxed{21}.)',
  'First \\boxed{9}.\nAnd so \\boxed{18}',
])('the final answer of %j is 18', (reply) => {
  expect(numberIn(reply)).toBe(18);
});

test.each([
  [tex`\boxed{\$2{,}300}`, 2300],
  [tex`$2\,300$`, 2300],
  [tex`2,\!300`, 2300],
  ['2\u202f300 km', 2300],
  ['US$2,300.00', 2300],
  ['–8', -8],
  ['—8', -8],
  ['− 8', -8],
  [tex`$-\$8$`, -8],
  ['$-8', -8],
  ['negative 8', -8],
  [tex`-\boxed{8}`, -8],
  [tex`\sqrt{5}`, Math.sqrt(5)],
  ['√5', Math.sqrt(5)],
  ['sqrt(5)', Math.sqrt(5)],
  [tex`2\sqrt 9`, 6],
  [tex`\sqrt[3]{8}`, 2],
  ['2⁵', 32],
  ['2**5', 32],
  ['10⁻²', 0.01],
  [tex`$1.1 \times 10^{2}$ J`, 110],
  [tex`4\pi`, 4 * Math.PI],
  [tex`\boxed{4}\pi`, 4 * Math.PI],
  [tex`\frac{\pi}{2}`, Math.PI / 2],
  [tex`-\dfrac34`, -0.75],
  [tex`\frac{1+\sqrt{9}}{2}`, 2],
  [tex`2\frac{1}{2}`, 2.5],
  ['2½ cups', 2.5],
  ['2.5 million', 2.5e6],
  ['$3M', 3e6],
  ['3k', 3000],
  ['3M', 3e6],
  ['3 M', 3],
  ['7 (m/s)^2', 7],
  ['7 cm^3', 7],
  [tex`9.8\,\mathrm{m\,s^{-2}}`, 9.8],
  [tex`7 \text{ cm}^2`, 7],
  ['9.8 m/s²', 9.8],
  ['7 kg·m', 7],
  ['7 months', 7],
  ['$7/hour', 7],
  ['7 μm', 7],
  [tex`7\,\Omega`, 7],
  [tex`45^\circ`, 45],
  ['−7 °C', -7],
  [tex`45\%`, 45],
  ['x ≈ 7', 7],
  ['a 7-day trip', 7],
  ['7 (seven)', 7],
  ['Seven.', 7],
  ['forty-one', 41],
  [tex`\SI{-7}{\meter\per\second}`, -7],
  [tex`\qty{7}{m^2}`, 7],
  [tex`7\,\text{\AA}`, 7],
  ['7 e-mails', 7],
  ['7 cats or dogs', 7],
  ['7 (to the nearest metre)', 7],
  ['Rs7', 7],
  ['The speed in km/h is 7', 7],
  ['<span>7</span>', 7],
  [tex`\huge 7\hspace{2pt}m \checkmark`, 7],
  ['&minus;7', -7],
  ['7\n\nI hope this final answer is useful.', 7],
  ['-USD 7', -7],
  ['7bn', 7e9],
  ['0.7M', 0.7],
  ['7M HCl', 7],
  [tex`\boxed{7}²`, 49],
  [tex`√\boxed{9}`, 3],
  ['0.75 (3/4)', 0.75],
  ['3/4 or 0.75', 0.75],
  ['7 mol H₂O', 7],
  ['7 [1]', 7],
  ['₹1,20,000', 120_000],
  ['7K', 7000],
  ['$7T', 7e12],
  ['7 K', 7],
  ['7kg', 7],
  ['7th', 7],
  ['7kΩ', 7],
  ['7rpm', 7],
  ['7 a.m.', 7],
  [tex`7\,\mu m`, 7],
  ['He pays $7 to the shop', 7],
  ['$7 a day', 7],
  ['7 in all', 7],
  ['7 - the number of cats', 7],
  ['7个', 7],
  ['The number who did not pass is 7', 7],
])('the number in %s is %d', (answer, value) => {
  expect(numberIn(`Answer: ${answer}`)).toBeCloseTo(value, 10);
});

test.each([
  ...['±7', tex`\pm 7`, '> 7', tex`\le 7`, 'less than 7', 'not 7', '7!', '7i', '7e', '7x', 'e^7', '7^n', '∛7', '7+'],
  ...[
    tex`\ln 7`,
    'log(7)',
    tex`0.\overline{7}`,
    '7 squared',
    '7 to the power of two',
    '0.7\u0305',
    'Log 7',
    '7 and a half',
    '7 or more',
    '7-8',
    '7 (or 8)',
    '7/0',
  ],
  ...[
    '7 plus one',
    '7 root two',
    'x + 7',
    'n - 7',
    '7 hundredths',
    'up to 7',
    '7 at most',
    '7 cats or eight',
    '7a',
    'One cannot tell',
    'ten one',
  ],
  ...[
    '$1-p$',
    '7 - k',
    tex`\frac{1}{N}`,
    'O(1)',
    '2xy',
    tex`2\lambda`,
    '2 sin θ',
    tex`2\cos x`,
    '2(n-k)',
    '7r^2',
    '7t',
  ],
  ...[tex`\zeta(3)`, tex`\boxed{7}i`, tex`$\boxed{7}!$`, tex`\ln\boxed{7}`, '7B', '7 quadrillion', '2 (n-k)'],
  ...['below 7', 'greater than or equal to 7', 'except 7', '7 is incorrect', '~~7~~', 'We take the 7 cats and'],
  ...['I cannot determine this from the 7 clues.', 'x = 7\nx = -7', '7\n\nor 8', '$$\\boxed{7}$$\nand\n$$\\boxed{8}$$'],
  ...['x = 6 or x = 7', 'x = 6, y = 7', tex`\boxed{7} or \boxed{8}`, tex`\boxed{7}, \boxed{8}`, '\n- 7\n- 8', ''],
])('no number is read from %j', (answer) => {
  expect(numberIn(`Answer: ${answer}`)).toBeNull();
});

test('two boxes with an "or" between their lines are no answer', () => {
  expect(numberIn('\\boxed{7}\nor\n\\boxed{8}')).toBeNull();
});

test('M and K are units where the question asks for a concentration or a temperature', () => {
  expect(verdictOn('number', { groundTruth: 2 }, '2K')).toBe('wrong');
  expect(verdictOn('number', { groundTruth: 2, prompt: 'At what temperature?' }, '2K')).toBe('right');
  expect(verdictOn('number', { groundTruth: 2 }, '2M')).toBe('wrong');
  expect(verdictOn('number', { groundTruth: 2, prompt: 'What is the molarity?' }, '2M')).toBe('right');
});

test.each([
  ['json_schema', { required: ['tip'] }, '{"tip": "End with </think> there"}'],
  ['json_schema', { type: 'array' }, '```json\n["an <analysis> tag"]\n```'],
  ['exact', '<analysis>', 'Answer: <analysis>'],
  ['exact', 'The answer is no', 'The answer is no'],
  ['pattern', 'Lima', 'It is Lima.\nI hope the answer is useful.'],
])('%s: text that only looks like a tag or a label is kept, for %j', (type, groundTruth, reply) => {
  expect(verdictOn(type, { groundTruth }, reply)).toBe('right');
});

test('"million" is a unit only where the question counts in millions', () => {
  expect(verdictOn('number', { groundTruth: 5 }, '5 million')).toBe('wrong');
  expect(verdictOn('number', { groundTruth: 5, prompt: 'How many, in millions?' }, '5 million')).toBe('right');
});

test.each([
  ["Occam's razor", 'Occam’s razor', true],
  ["Occam's razor", 'Occam´s razor', true],
  ['Lennard-Jones', 'Lennard–Jones', true],
  ['Lima', '*Lima*', true],
  ['Lima', '__Lima__', true],
  ['H2O', tex`$\mathrm{H_{2}O}$`, true],
  ['H2O', 'H₂O', true],
  ['x^2+1', 'x² + 1', true],
  [tex`\frac{\sqrt{3}}{2}`, '√3/2', true],
  ['__init__', '`__init__`', true],
  ['<think>', '`<think>`', true],
  [tex`C:\new`, tex`**C:\new**`, true],
  ['50%', tex`\boxed{50\%}`, true],
  ['O(n log n)', tex`$O(n\log n)$`, true],
  ['sin(x)', tex`\sin(x)`, true],
  ['sqrt(2)', tex`\sqrt{2}`, true],
  ['x^2y', tex`x^{2}y`, true],
  ['x+1', tex`\[ x + 1 \,. \]`, true],
  ['H2O', tex`\ce{H2O}`, true],
  ['Lima', 'Lima!', true],
  ['[1,2,3]', '[ 1, 2, 3 ]', true],
  ['Αθήνα', 'αθήνα', true],
  ['git add .', '`git add .`', true],
  ['git add .', 'git add', false],
  ['cd ..', 'cd', false],
  ['n', 'n!', false],
  [tex`\sqrt{xy}`, tex`\sqrt{x}y`, false],
  ['e^{xy}', 'e^{x}y', false],
  [tex`\frac{a}{bc}`, tex`\frac{a}{b}c`, false],
  [tex`\Omega`, tex`\omega`, false],
  ['__init__', 'init', false],
  ['234', '2*3*4', false],
  ['103', '10³', false],
  ['21/2', '2½', false],
  ['3', tex`\sqrt{3}`, false],
  ['x', tex`\bar{x}`, false],
  ['6', '–6', false],
  ['3.10', '3.1', false],
])('exact: %s against the answer %s is %s', (groundTruth, answer, pass) => {
  expect(passes('exact', { groundTruth }, `Answer: ${answer}`)).toBe(pass);
});

test.each([
  ...['**C.** Earth', '**C**) Earth', tex`$\boxed{\textbf{(C)}}$`, tex`\boxed{\text{(C) Earth}}`, 'Option C', '[C]'],
  ...['C – Earth', 'C Earth', 'C: **Earth**', 'C. The Earth, a rocky planet', 'C, because (B) is too hot', '_C_'],
  ...[
    'Earth (C)',
    'The correct option is C.',
    'C as it is larger than (B)',
    'C. Mars is not wet',
    'A. Actually, it should be C.',
    'C. Earth is larger than Venus or Mars',
    'C. (A) is wrong.',
    'C. Earth. Mars, Venus and Mercury are dry.',
  ],
])('%j names the choice C', (answer) => {
  expect(choiceIn(answer)).toBe('C');
});

test.each([
  ...['(C) or (A)', 'C. or A.', 'C/A', 'C and A', 'C) Earth, D) Mars', 'C. Earth or Mars', 'C (maybe D)', 'C. Mars'],
  ...[tex`\boxed{C} or \boxed{D}`, '**C** or **D**', 'Earth or Mars', '(C), (D)', '(C)(D)', 'C. Earth / D. Mars'],
  ...[
    '(C) is wrong',
    '(C) is not correct',
    'C, although D is also possible',
    'C (D is equally valid)',
    'C as well as D',
    'C. Mars is a rocky planet',
    '\nC. Earth\nD. Mars',
    tex`Both \boxed{C} and D`,
    tex`B and \boxed{C}`,
    'C (though D is also right)',
    'C, alternatively D',
    'C. Earth. Or Mars',
    'C. Earth. Mars is also right',
  ],
  ...['C. Earth D. Mars', 'C. Not sure, could be D', 'C. It could also be Mars', 'C\nor D', '\n- C\n- D', 'E'],
])('%j names no one choice', (answer) => {
  expect(choiceIn(answer)).toBeNull();
});

test('letter case tells choices apart where nothing else does', () => {
  const task = { groundTruth: 'bb', choices: ['BB', 'Bb', 'bb'] };
  const verdicts = ['C', 'bb', 'A', 'Bb', 'bB'].map((answer) => verdictOn('choice', task, answer));
  expect(verdicts).toEqual(['right', 'right', 'wrong', 'wrong', 'unanswered']);
});

test.each([
  ['exact', 'Lima', 'Answer: Quito', 'It may be Lima, though I would have to look.'],
  ['number', 7, 'Answer: 8', '<think>Answer: 7'],
  ['choice', 'A', 'B', 'I cannot tell.'],
  ['pattern', '^7$', '8', '<think>7</think>'],
  ['json_schema', { type: 'array' }, '{}', '<think>\n```json\n[]\n```\n</think>No.'],
])('%s tells a wrong answer from none', (type, groundTruth, wrong, none) => {
  expect([wrong, none].map((reply) => verdictOn(type, { groundTruth }, reply))).toEqual(['wrong', 'unanswered']);
});

test('every reply of the reference data gets its reward', async (context) => {
  const lines = readFileSync(needShared(context, 'data/answers.jsonl'), 'utf8').trim().split('\n');
  const rows = lines.map((line) => JSON.parse(line));
  const { content, ambiguities } = await load(quiz(rows.map((row, index) => question(index, row))));
  const graded = content.tasks.map((task, index) => ({
    ...rows[index],
    reward: Number(passes(task.answerType, task, rows[index].reply)),
  }));
  expect({ graded, ambiguities }).toEqual({ graded: rows, ambiguities: [] });
});

test('markup, a label and reasoning around an answer never change its grade', () => {
  const around = (...pairs) =>
    fc.constantFrom(['', ''], ...pairs).map(
      ([open, close]) =>
        (text) =>
          open + text + close,
    );
  const twoOf = (type, values) => fc.tuple(fc.constant(type), values, values);
  const questions = fc.oneof(
    twoOf(
      'number',
      fc.integer({ min: -2e6, max: 2e6 }).map((cents) => cents / 100),
    ),
    twoOf('choice', fc.constantFrom('A', 'B', 'C', 'Mars')),
    twoOf('exact', fc.constantFrom('New York', "O'Hare", 'x^2', '-1', '1', 'C++', 'C', '5%')),
  );
  const layers = fc.tuple(
    fc.constantFrom(String, (text) => text.replaceAll('-', '–').replaceAll("'", '’').replaceAll(' ', '\u00a0')),
    around(['\\text{', '}'], ['\\mathbf{', '}'], ['\\displaystyle ', '']),
    around(['\\boxed{', '}']),
    around(['$', '$'], ['$$', '$$'], ['\\( ', ' \\)'], ['\\[', '\\]']),
    around(['**', '**'], ['*', '*'], ['__', '__'], ['`', '`'], ['“', '”']),
    around(['', '.']),
    around(
      ['Answer: ', ''],
      ['3 or 4?\n**Answer:** ', '\nBye'],
      ['## Final answer\r\n\r\n', ''],
      ['<answer>', '</answer>'],
    ),
  );
  const property = fc.property(questions, layers, fc.boolean(), ([type, truth, other], wraps, isRight) => {
    const [answer, draft] = isRight ? [truth, other] : [other, truth];
    const reply = wraps.reduce((text, wrap) => wrap(text), String(answer));
    const task = { groundTruth: truth, choices: type === 'choice' ? PLANETS : undefined };
    for (const reasoning of ['', `<think>\nAnswer: ${draft}\n</think>`]) {
      expect(verdictOn(type, task, reasoning + reply), reply).toBe(answer === truth ? 'right' : 'wrong');
    }
  });
  fc.assert(property, { seed: 18, numRuns: 1000 });
});

test('a judge gives a verdict on any reply, however long or broken', () => {
  const pieces = [...'{}[]()$*_`\\^-7 \n', '\\frac', '\\sqrt[', '\\boxed{', '\\begin{a}', '<think>', 'Answer:'];
  const broken = fc.sample(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 }), { seed: 1, numRuns: 300 });
  const long = pieces.flatMap((piece) => [600, 30_000].map((chars) => piece.repeat(chars / piece.length)));
  for (const reply of [...broken, ...long]) {
    expect(passes('number', { groundTruth: 123 }, `Answer: ${reply}`)).toBe(false);
    expect(passes('choice', { groundTruth: 'A', choices: PLANETS }, `Answer: B. ${reply}`)).toBe(false);
  }
});
