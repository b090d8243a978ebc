/** A process that drives the trips that it is sent, and answers each with its tally. */
import { type Trip, Trips } from './trips.js';

const trips = new Trips();
process.on('message', async (trip: Trip) => process.send?.(await trips.drive(trip)));
