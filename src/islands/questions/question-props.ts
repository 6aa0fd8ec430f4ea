import type { FileQuestion } from '../../worker/transfer/reading';

/** What each question's dialog is given. */
export interface QuestionProps<Some extends FileQuestion, Answers> {
  readonly fileName: string;
  /** The question, updated for the latest answers. */
  readonly question: Some;
  readonly onChange: (answers: Answers) => void;
  readonly onOpen: () => void;
  readonly onClose: () => void;
}
