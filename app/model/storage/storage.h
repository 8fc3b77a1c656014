#pragma once

#include "app/model/storage/preferences.h"
#include "app/model/storage/records.h"

namespace gridcade::app {

/// The settings and the records, which every open level shares. The Workspace owns them.
struct Storage {
    Preferences preferences;
    Records records;
};

} // namespace gridcade::app
