import { readFileSync, readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { ROOT } from './run.js';

const BUILT_IN = readdirSync(join(ROOT, 'shared/games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
const { starters } = JSON.parse(readFileSync(join(ROOT, 'starters/games/starters.json'), 'utf8'));
const GAME_IDS = [...BUILT_IN, ...starters.filter(({ group }) => group === 'action').map(({ id }) => id)];

/** An ESLint rule. An id may be an ordinary word, so only a whole string, a path segment or an object's key counts. */
export const namesNoGame = {
  meta: { messages: { named: 'Only a game’s own code and the lists of games may name "{{id}}".' } },
  create(context) {
    const [, folder, own] = relative(ROOT, context.filename).split(sep);
    const check = (node, text) => {
      const id = GAME_IDS.find(
        (one) => !(folder === 'games' && one === own) && text.split('/').includes(one),
      );
      if (id) context.report({ node, messageId: 'named', data: { id } });
    };
    return {
      Literal: (node) => typeof node.value === 'string' && check(node, node.value),
      TemplateElement: (node) => check(node, node.value.raw),
      'ObjectExpression > Property[computed=false] > Identifier.key': (node) => check(node, node.name),
    };
  },
};
