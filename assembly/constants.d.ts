/** Only the trainer gives the compiler this, for a wider network that it then prunes. */
declare const TRAINING_SPARE_UNITS: i32;
