# Give this file to --config.
version: 1
vehicle: .
