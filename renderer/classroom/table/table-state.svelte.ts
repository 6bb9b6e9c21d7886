/** Both the top bar and the class's dialog open the table. */
export const tableState = $state({ isOpen: false });
