export { assembleContent, type Assembly, type PackFiles } from './assemble-content';
export { battleFormat } from './battle-format';
export { failedReading, readDocument, inspected, type Reading } from './document';
export { isSituation } from './file-kind';
export { isHeroFile, readHeroFile, writeHeroFile, type HeroFile } from './hero-file';
export { readImport, type Import } from './import-file';
export { describeOversize, FILE_LIMITS } from './limits';
export * from './match-file';
export { conformPack, readItemYaml, readPack } from './pack-file';
export { didYouMean, fileProblem, formatProblem, hasErrors, quote } from './problems';
export { safeFileName } from './safe-file-name';
export { conformSituation, readSituation } from './situation-file';
export { readSource, type Source } from './source';
export { fold } from './spelling';
export { fieldNamed } from './conform';
export { convertFiles, keptOf, type Conversion } from './conversion';
export type { NamedBytes } from './named-bytes';
export { writePackFiles, writePackZip, writePictureFiles } from './pack-archive';
export * from './pictures';
export { writeItemYaml, writePackYaml, writeYaml, type PackData } from './yaml-writer';
export type { Assignments, FileFinder, OpenLayer, OpenTile, Swatch } from './maps/map-import';
export { readMapSource } from './maps/map-source';
export {
  belongsInPack,
  readPackContents,
  type PackContents,
  type PackReading,
} from './pack-contents';
export { writeTiledMap } from './tiled/write-map';
export { isZip } from './zip';
export { SCHEMA_NAMES, writeJsonSchema } from './json-schemas';
export { formatByName } from './maps/map-source';
export { encodeText } from './encoding';
export { TOO_MUCH_UNPACKED } from './limits';
