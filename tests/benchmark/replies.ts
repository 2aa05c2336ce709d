import { judge } from '../../src/benchmark/runtime/judges.ts';

export const verdictOn = (type, task, reply) => judge(type, { id: 'q', prompt: '?', ...task }, reply).verdict;
export const passes = (type, task, reply) => verdictOn(type, task, reply) === 'right';
export const numberIn = (reply) => judge('number', { groundTruth: 0, prompt: '?' }, reply).evidence.read;
export const choiceIn = (answer) =>
  judge('choice', { groundTruth: 'A', choices: PLANETS }, `Answer: ${answer}`).evidence.read;
export const tex = String.raw;
export const PLANETS = ['Mercury', 'Venus', 'Earth', 'Mars'];
