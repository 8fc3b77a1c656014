#include "app/model/lemonade/lemonade_model.h"
