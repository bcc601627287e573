#include "cli/cli.h"
const command menu_command = {"menu", "", "Open the menu", 0, 0, NULL};
