import { expect, test } from 'vitest';
import { choiceIn, passes, tex, verdictOn } from './replies.ts';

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
