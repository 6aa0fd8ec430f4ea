import compatibility from '@mdn/browser-compat-data' with { type: 'json' };
import { OLDEST_BROWSERS } from '../oldest-browsers.js';

/** MDN's tables of which browser has what. */
const { api } = compatibility;

/** The oldest browsers that lack a feature. */
function lacking(feature) {
  return Object.entries(OLDEST_BROWSERS).flatMap(([browser, version]) => {
    const statements = [
      feature.__compat.support[browser === 'ios' ? 'safari_ios' : browser],
    ].flat();
    const has = statements.some(
      ({ version_added: added, prefix, alternative_name: alias, flags }) =>
        !prefix &&
        !alias &&
        !flags &&
        parseFloat(String(added).replace('≤', '')) <= Number(version),
    );
    return has ? [] : `${browser} ${version}`;
  });
}

/** The names of a type and of those it extends: MDN lists a member under one of them. */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  return [type.symbol?.name, ...(type.getBaseTypes() ?? []).flatMap(namesOf)];
}

const ownEntry = (table, key) => (table && Object.hasOwn(table, key) ? table[key] : undefined);

/**
 * Refuses web APIs that the oldest supported browsers lack, except those in `allow`, which the code
 * tests for before use. The language's own library is held back by `lib` in tsconfig.json.
 * @type {import('eslint').Rule.RuleModule}
 */
export const supportedApis = {
  meta: { type: 'problem', schema: [{ type: 'object', properties: { allow: { type: 'array' } } }] },
  create({ sourceCode, options, report }) {
    const { parserServices: types } = sourceCode;

    function check(node, name, feature) {
      if (!feature?.__compat || options[0]?.allow.includes(name)) return;
      const browsers = lacking(feature);
      if (browsers.length > 0)
        report({ node, message: `${name} is not in ${browsers.join(', ')}.` });
    }

    function checkMember({ object, property }) {
      const checkOn = (owner, key) =>
        check(property, `${owner}.${property.name}`, ownEntry(ownEntry(api, owner), key));
      checkOn(object.name, `${property.name}_static`);
      if (!types.getSymbolAtLocation(property)?.declarations?.some(isBuiltIn)) return;
      for (const owner of new Set(namesOf(types.getTypeAtLocation(object)))) {
        checkOn(owner, property.name);
      }
    }

    const isBuiltIn = (declaration) =>
      types.program.isSourceFileDefaultLibrary(declaration.getSourceFile());

    return {
      'MemberExpression[computed=false]': checkMember,
      'Program:exit'(program) {
        const scope = sourceCode.getScope(program);
        const globals = [...scope.through, ...scope.variables.flatMap((each) => each.references)];
        for (const { identifier, isValueReference } of globals) {
          const { name } = identifier;
          if (isValueReference)
            check(identifier, name, ownEntry(api, name) ?? ownEntry(api.Window, name));
        }
      },
    };
  },
};
