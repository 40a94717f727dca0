/** The columns that the gradebook may gain beyond the rubric's own. */
export const ADDED_PARTS = { late: 'late', adjustment: 'adjustment' } as const;
