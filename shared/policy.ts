/** What the lab's administrator allows. */
export interface Policy {
  hints: boolean;
  /** Editing a course, grading, presenting and answer keys. */
  teacherTools: boolean;
  socket: boolean;
}
