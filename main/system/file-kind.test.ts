import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { emptyFolder } from '../storage/testing/data-folder';
import { kindOfFile, readContent } from './file-kind';

function kindOf(name, content) {
  const path = join(emptyFolder(), name);
  writeFileSync(path, content);
  return kindOfFile(path);
}

test.each([
  ['a.PY', '[.#] (0) {1,2}', 'python'],
  ['a.txt', '[.#] (0) {1,2}', 'machines'],
  ['a.txt', '[[0, 1], [1, 0]]', 'text'],
  ['a.txt', '{ "format": "lights-on-rubric" }', 'rubric'],
  ['a.json', '{"latePenalty":{"amount":10}}', 'rubric'],
  ['a.csv', 'name,canvas_user_id,user_id,login_id,sections,group_name\n', 'gradebook'],
  ['a.csv', 'row1,1,0,1\nrow2,0,-,1\n', 'text'],
  ['a.json', '{"format":"lights-on-profile"}', 'profile'],
  ['a.csv', Buffer.from('\ufeffStudent\tID\r\n', 'utf16le'), 'gradebook'],
  ['a.csv', 'Week 3\nsection; id; "student"\n', 'gradebook'],
])('%s holding %s is %s', async (name, content, kind) => {
  expect(await kindOf(name, content)).toBe(kind);
});

test.each(['', '\ufeff'])(
  'a gradebook is known wherever an é falls around byte 4096, with the mark %j',
  async (mark) => {
    for (let padding = 4075; padding < 4090; padding++) {
      expect(await kindOf('grades.csv', `${mark}Student,ID\n${'x'.repeat(padding)}é,1\n`)).toBe('gradebook');
    }
  },
);

test.each([
  ['empty', ' \r\n'],
  ['pdf', '%PDF-1.7\n'],
  ['document', zipSync({ 'word/document.xml': new Uint8Array(9) })],
  ['document', Buffer.from('d0cf11e0a1b11ae1'.padEnd(1024, '0'), 'hex')],
  ['document', '{\\rtf1\\ansi def evolve(L):}'],
  ['web page', '\n<!DOCTYPE html>'],
  ['notebook', '{\n "cells": []}'],
  ['binary', Buffer.from('89504e470d0a1a0a0000000d4948445200000001', 'hex')],
  ['text', 'def evolve(L):\n    return L\n\0'],
  ['text', 'PK = 1\nBMI = 2\n'],
  ['text', '# [.#] (0) and "lights-on-rubric"\n'],
])('%s is told by its content (%#)', async (kind, content) => {
  expect((await readContent(Buffer.from(content))).kind).toBe(kind);
});
