import {
  Document,
  isMap,
  isNode,
  isPair,
  isSeq,
  parseAllDocuments,
  parseDocument,
  visit,
  type Node,
  type Pair,
  type YAMLMap,
} from 'yaml';
import { printYaml, writePackYaml } from '../packs/yaml-writer';
import { isSingularOf } from '../reading/source-node';
import { fold } from '../reading/spelling';
import { changeYaml, commentsOf, updatedNode, YAML_OPTIONS } from './comments';
import { sameData, valueAt } from './data';
import { idFromName } from './links';
import { packOf, type ContentModel, type ItemKey, type SavedItem } from './model';

interface Place {
  document: Document;
  node: YAMLMap;
  holder: Document | Node | Pair;
}

/** An item to put in a file, or to take out of it. */
export interface FileEdit extends ItemKey {
  saved: SavedItem | null;
}

function textAt(node: YAMLMap, key: string): string | undefined {
  const value = node.items.find((pair) => fold(String(pair.key)) === key)?.value;
  return isNode(value) ? String('source' in value ? value.source : value).trim() : undefined;
}

/** A comment above the first entry of a list belongs to the list, as the parser sees it. */
function ownerOfHeading({ node, holder }: Place): Node {
  return isSeq(holder) && holder.items[0] === node && holder.commentBefore ? holder : node;
}

/** The text of a content file, in which items are found and changed without disturbing the rest. */
export class PackText {
  private readonly documents: Document[];
  private readonly places = new Map<string, Place>();

  constructor(
    private readonly model: ContentModel,
    private readonly text: string,
  ) {
    this.documents = parseAllDocuments(text, YAML_OPTIONS);
    const kinds = Object.keys({ ...model.kinds, ...model.settings });
    for (const document of this.documents) {
      visit(document, {
        Map: (_key, node, ancestors) => {
          const under = ancestors.findLast(isPair);
          const word = String(under?.key ?? '');
          const kind = kinds.find((each) => fold(each) === fold(word) || isSingularOf(word, each));
          const isSection = kind !== undefined && Object.hasOwn(model.settings, kind);
          const id = isSection
            ? kind
            : (textAt(node, 'id') ?? idFromName(textAt(node, 'name') ?? ''));
          const place = { document, node, holder: ancestors.at(-1)! };
          if (id && (kind || !under)) this.places.set(`${kind ?? ''}/${id}`, place);
          return under ? visit.SKIP : undefined;
        },
      });
    }
  }

  /** The YAML of one item, if it has comments and can stand alone. */
  textOf(key: ItemKey): string | undefined {
    const place = this.placeOf(key);
    if (!place) return undefined;
    const document = new Document();
    const { commentBefore } = ownerOfHeading(place);
    document.contents = Object.assign(place.node.clone(), {
      commentBefore,
      spaceBefore: false,
    }) as YAMLMap;
    let hasAlias = false;
    visit(document, { Alias: () => void (hasAlias = true) });
    const text = hasAlias ? '' : printYaml(document);
    return commentsOf(text).length > 0 ? text : undefined;
  }

  /** The text after the edits, or null if nothing is left of it. Throws if it cannot be edited. */
  edited(edits: readonly FileEdit[], isJson: boolean): string | null {
    const text = changeYaml(this.text, this.documents, () => {
      for (const edit of edits) this.apply(edit);
    });
    const data = this.documents.map((document): unknown => document.toJS());
    const isBare = (each: unknown): boolean =>
      Object.entries(each ?? {}).every(([key, value]) => key === 'game' || sameData(value, []));
    if (data.every(isBare) && commentsOf(text).length === 0) return null;
    return isJson ? `${JSON.stringify(data[0], null, 2)}\n` : text;
  }

  private placeOf({ kind, id }: ItemKey): Place | undefined {
    return this.places.get(`${kind}/${id}`) ?? this.places.get(`/${id}`);
  }

  private apply({ saved, ...key }: FileEdit): void {
    const place = this.placeOf(key);
    if (!place) throw new Error('The item is not written out in this file.');
    if (!saved) {
      ownerOfHeading(place).commentBefore = null;
      return this.replace(place, null);
    }
    const pack = packOf(this.model, [{ kind: key.kind, value: saved.value }]);
    const path = Array.isArray(pack[key.kind]) ? [key.kind, 0] : [key.kind];
    const target = parseDocument(writePackYaml(pack, this.model)).getIn(path) as Node;
    const isRetyped = !sameData(commentsOf(saved.text), commentsOf(this.textOf(key)));
    const node = isRetyped ? nodeOf(saved.text, target) : place.node;
    if (isRetyped) ownerOfHeading(place).commentBefore = null;
    node.spaceBefore = place.node.spaceBefore;
    this.replace(place, updatedNode(place.document, node, target, valueAt(pack, path)));
  }

  private replace({ document, node, holder }: Place, next: Node | null): void {
    if (isSeq(holder)) holder.items.splice(holder.items.indexOf(node), 1, ...(next ? [next] : []));
    else if (isPair(holder) && next) holder.value = next;
    else if (isPair(holder)) document.delete(holder.key);
    else
      document.contents = next ?? document.createNode({ [Object.keys(this.model.kinds)[0]!]: [] });
  }
}

/** An item's own YAML as a node of a larger document. */
function nodeOf(text: string | undefined, fallback: Node): Node {
  const { contents: node, commentBefore, comment } = parseDocument(text ?? '', YAML_OPTIONS);
  if (!isMap(node)) return fallback.clone() as Node;
  const first = node.items[0]?.key as Node | undefined;
  const joined = (...lines: (string | null | undefined)[]): string =>
    lines.filter(Boolean).join('\n');
  node.commentBefore = joined(commentBefore, node.commentBefore, first?.commentBefore);
  node.comment = joined(node.comment, comment);
  if (first) first.commentBefore = null;
  return node;
}
