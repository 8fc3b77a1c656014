#pragma once

namespace gridcade::life {

/// A unit of work takes about a nanosecond. Engines count their work, because a clock would make their
/// choices differ between runs.
using Work = double;

} // namespace gridcade::life
