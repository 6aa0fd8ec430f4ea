// "Check the layers": what the tool that reads maps, the file worker and the dialog tell each other.
import type { Picture } from '../../domain/combining/parts';
import type { Kind } from '../../domain/constants';
import type { Loaded } from '../../domain/document-type';
import type { Report, Result } from '../../domain/result';
import type { Notice, Problem } from '../problems';

/** What the user has chosen in "Check the layers". Whatever is missing is guessed. */
export interface LayersAnswers {
  /** By row. An empty choice leaves the row out. */
  readonly becomes?: Readonly<Record<number, string>> | undefined;
}

export interface LayerRow {
  /** With the groups around it. */
  readonly layer: string;
  /** The class, name or property that sets these apart within the layer, if any. */
  readonly label: string;
  readonly holds: 'tiles' | 'objects' | 'image';
  readonly count: number;
  readonly hasShapes: boolean;
  readonly isHidden: boolean;
  readonly becomes: string;
}

export interface LayersQuestion {
  readonly question: 'layers';
  /** The tool whose names the choices are. */
  readonly kind: Kind;
  readonly rows: readonly LayerRow[];
  /** What a row can become, each with a picture of one cell. */
  readonly choices: Readonly<Record<string, Picture>>;
  readonly outcome: Result<{ picture: Picture; notices: readonly Notice[] }, Problem>;
}

/** A map as some answers leave it. */
export interface MapReading extends Pick<LayersQuestion, 'rows' | 'choices'> {
  readonly made: Result<Loaded<unknown, Report> & { readonly picture: Picture }, Report>;
}

/** A map that has been decoded. */
export interface MapReader {
  /** It leaves nothing to ask. */
  readonly isCertain: boolean;
  read(answers: LayersAnswers): MapReading;
}
