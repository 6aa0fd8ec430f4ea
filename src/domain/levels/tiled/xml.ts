// Brings Tiled's XML into the shape of its JSON, so that one schema checks both.
import { XmlElement } from '@rgrove/parse-xml';

type Fields = Record<string, unknown>;

const LAYER_TYPES: Readonly<Record<string, string>> = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
};

function childrenOf(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  );
}

function fieldsOf(element: XmlElement): Fields {
  const properties = childrenOf(childrenOf(element, 'properties')[0], 'property').map(
    ({ attributes, text }) => ({ name: attributes.name, value: attributes.value ?? text }),
  );
  return { ...element.attributes, properties };
}

function objectOf(element: XmlElement): Fields {
  const fields = fieldsOf(element);
  for (const { name, attributes } of childrenOf(element, 'polygon', 'polyline')) {
    fields[name] = (attributes.points?.match(/\S+/g) ?? []).map((point) => {
      const [x, y] = point.split(',');
      return { x, y };
    });
  }
  for (const { text } of childrenOf(element, 'text')) fields.text = { text };
  if (childrenOf(element, 'ellipse').length > 0) fields.ellipse = true;
  return fields;
}

function layerOf(element: XmlElement): Fields {
  const [data] = childrenOf(element, 'data');
  const contentOf = (holder: XmlElement): unknown =>
    data?.attributes.encoding
      ? holder.text
      : childrenOf(holder, 'tile').map(({ attributes }) => attributes.gid ?? 0);
  return {
    ...fieldsOf(element),
    ...data?.attributes,
    type: LAYER_TYPES[element.name],
    data: data && contentOf(data),
    chunks: childrenOf(data, 'chunk').map((chunk) => ({
      ...chunk.attributes,
      data: contentOf(chunk),
    })),
    objects: childrenOf(element, 'object').map(objectOf),
    layers: childrenOf(element, ...Object.keys(LAYER_TYPES)).map(layerOf),
  };
}

function tilesetOf(element: XmlElement): Fields {
  const tiles = childrenOf(element, 'tile').map((tile) => {
    const [image] = childrenOf(tile, 'image');
    return {
      ...fieldsOf(tile),
      imagewidth: image?.attributes.width,
      imageheight: image?.attributes.height,
      objectgroup: { objects: childrenOf(childrenOf(tile, 'objectgroup')[0], 'object') },
    };
  });
  return { ...element.attributes, tiles };
}

/** A map, a tileset or a template. */
export function fromXml(root: XmlElement): Fields {
  if (root.name === 'tileset') return tilesetOf(root);
  if (root.name === 'template') return { object: childrenOf(root, 'object').map(objectOf)[0] };
  return { ...layerOf(root), tilesets: childrenOf(root, 'tileset').map(tilesetOf) };
}
