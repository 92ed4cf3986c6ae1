import { readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { ROOT } from './run.js';

const GAME_IDS = readdirSync(join(ROOT, 'shared/games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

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
