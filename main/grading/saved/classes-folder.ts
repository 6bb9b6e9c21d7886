/** Apart from the formats, because every launch looks in it. */
export const CLASSES_FOLDER = 'classes';
